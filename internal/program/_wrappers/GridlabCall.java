package gridlab;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.StringTokenizer;

/** Calls solution(board) as Programmers does, and writes down what it returns. */
public final class GridlabCall {
    public static void main(String[] args) throws Throwable {
        call(Class.forName(args[0]));
    }

    static void call(Class<?> owner) throws Throwable {
        Method solution = owner.getDeclaredMethod("solution", int[][].class);
        solution.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(solution.getModifiers())) {
                Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            Object answer = solution.invoke(instance, (Object) readBoard());
            Files.write(Paths.get("../../result"), (answer + "\n").getBytes("UTF-8"));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static int[][] readBoard() throws Exception {
        StringTokenizer numbers = new StringTokenizer(new String(Files.readAllBytes(Paths.get("../../stdin")), "UTF-8"));
        int size = Integer.parseInt(numbers.nextToken());
        int[][] board = new int[size][size];
        for (int[] row : board) {
            for (int col = 0; col < size; col++) {
                row[col] = Integer.parseInt(numbers.nextToken());
            }
        }
        return board;
    }
}
