package sweep

import "fmt"

// Engines returns a maker of engines for every kernel and many plans.
func Engines() map[string]func(cells []uint16, cols, purifier int) *Engine {
	all := map[string]func([]uint16, int, int) *Engine{"default": New}
	for _, k := range kernels() {
		for _, p := range []plan{{k, 1, 1, 1}, {k, 16, 500, 1}, {k, 3, 2, 2}, {k, 5, 7, 3}} {
			all[fmt.Sprint(k.name, p.depth, p.batch, p.workers)] = func(cells []uint16, cols, purifier int) *Engine {
				return newEngine(room{cells, len(cells) / cols, cols, purifier}, p)
			}
		}
	}
	return all
}
