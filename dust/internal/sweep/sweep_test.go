package sweep_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlab/gridlab/dust"
	"github.com/gridlab/gridlab/dust/internal/sweep"
)

func cellsOf(room *dust.Room) (cells []uint16) {
	rows, cols := room.Size()
	for i := range rows * cols {
		cells = append(cells, uint16(max(room.At(i/cols, i%cols), 0)))
	}
	return cells
}

func TestEveryPathFollowsThePlainRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	widths := []int{95, 96, 97, 127, 128, 129, 1000, 4097}
	for cols := 2; cols <= 67; cols++ {
		widths = append(widths, cols, cols)
	}
	for _, cols := range widths {
		rows, seconds := 4+random.IntN(40), random.IntN(40)
		purifier := []int{1, rows - 3, 1 + random.IntN(rows-3)}[random.IntN(3)]
		top := []int{12, 1001, 65001}[random.IntN(3)]
		amounts := make([][]int, rows)
		for row := range amounts {
			for range cols {
				amounts[row] = append(amounts[row], min(random.IntN(top+top/4), top-1))
			}
		}
		amounts[purifier][0], amounts[purifier+1][0] = dust.Purifier, dust.Purifier
		room, err := dust.NewRoom(amounts)
		if err != nil {
			t.Fatal(err)
		}
		start := cellsOf(room)
		for range seconds {
			room.Step()
		}
		want := cellsOf(room)
		for name, newEngine := range sweep.Engines() {
			cells := slices.Clone(start)
			engine := newEngine(cells, cols, purifier)
			engine.Run(seconds / 3)
			engine.Run(seconds - seconds/3)
			if !slices.Equal(cells, want) {
				t.Fatalf("%s differs on %d×%d, purifier %d, after %d seconds", name, rows, cols, purifier, seconds)
			}
		}
	}
}
