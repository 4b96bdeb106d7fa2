// The spiral by its closed form.
import java.io.*;
import java.util.*;

public class Main {
    static int at(int r, int c) {
        int n = Math.max(Math.abs(r), Math.abs(c));
        return (2 * n + 1) * (2 * n + 1) - (r == n ? n - c : c == -n ? 3 * n - r : r == -n ? 5 * n + c : 7 * n + r);
    }

    public static void main(String[] args) throws IOException {
        StringTokenizer in = new StringTokenizer(new BufferedReader(new InputStreamReader(System.in)).readLine());
        int r1 = Integer.parseInt(in.nextToken()), c1 = Integer.parseInt(in.nextToken());
        int r2 = Integer.parseInt(in.nextToken()), c2 = Integer.parseInt(in.nextToken());
        int width = String.valueOf(Math.max(Math.max(at(r1, c1), at(r1, c2)), Math.max(at(r2, c1), at(r2, c2)))).length();
        StringBuilder out = new StringBuilder();
        for (int r = r1; r <= r2; r++) {
            for (int c = c1; c <= c2; c++) {
                out.append(String.format("%" + width + "d", at(r, c))).append(c < c2 ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }
}
