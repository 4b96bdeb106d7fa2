package report

import (
	"fmt"
	"strings"

	"github.com/gridlab/gridlab/internal/console"
	"github.com/gridlab/gridlab/internal/frame"
	"github.com/gridlab/gridlab/internal/problem"
)

// drawSketch returns lines that are safe to show, painted if out has colour.
func drawSketch(out *console.Console, sketch problem.Sketch) string {
	margin := frame.AxisWidth(sketch.Top, len(sketch.Cells))
	width, nudge := 1, ""
	for _, row := range sketch.Cells {
		for col, label := range row {
			if strings.HasSuffix(label, " ") { // room for a bracket
				nudge = " "
			}
			width = max(width, console.Width(label), len(fmt.Sprint(sketch.Left+int64(col), nudge)))
		}
	}
	header := strings.Repeat(" ", margin+3)
	for col := range sketch.Cells[0] {
		header += fmt.Sprintf(" %*s", width, fmt.Sprint(sketch.Left+int64(col), nudge))
	}
	lines := []string{out.Paint(console.Dim, strings.TrimRight(header, " "))}
	for row, labels := range sketch.Cells {
		line := out.Paint(console.Dim, fmt.Sprintf("  %*d|", margin, sketch.Top+int64(row)))
		for _, label := range labels {
			line += " " + strings.Repeat(" ", width-console.Width(label)) + console.Safe(label)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n")
}
