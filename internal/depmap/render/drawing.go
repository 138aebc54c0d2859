package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/resilvet/resilvet/internal/depmap"
)

// drawing is a graph laid out in columns, callers to the left of what they call.
type drawing struct {
	Width, Height int
	Boxes         []box
	Curves        []curve
}

type box struct {
	ID, Name, Label, Class string
	X, Y, Width            int
	// Calls are the anchors of the calls that it makes or receives.
	Calls string
}

type curve struct {
	From, To, Path, Label, Class string
	X, Y                         int
}

// Sizes in pixels. Labels are set in a monospaced font.
const (
	boxHeight, rowHeight, columnGap = 24, 30, 190
	charWidth, padding, margin      = 8, 20, 8
	longestLabel                    = 48
)

func draw(g graph) drawing {
	columns := g.columns()
	rows := g.rowsOf(columns)
	var d drawing
	for _, row := range rows {
		d.Height = max(d.Height, (row+1)*rowHeight+2*margin)
	}
	boxes, x := map[*node]box{}, margin
	for _, column := range columns {
		width := 0
		for _, n := range column {
			width = max(width, min(utf8.RuneCountInString(n.label), longestLabel)*charWidth+padding)
		}
		for _, n := range column {
			b := box{ID: n.id, Name: n.name, Label: shorten(n.label), X: x, Y: margin + rows[n]*rowHeight + (rowHeight-boxHeight)/2, Width: width, Calls: g.callsOf(n)}
			if n.service {
				b.Class = "service"
			}
			boxes[n], d.Boxes = b, append(d.Boxes, b)
		}
		d.Width, x = x+width+margin, x+width+columnGap
	}
	arriving := map[*node]int{}
	for _, e := range g.edges {
		arriving[e.to]++
	}
	for _, e := range g.edges {
		from, to := boxes[e.from], boxes[e.to]
		x1, y1, x2, y2 := from.X+from.Width, from.Y+boxHeight/2, to.X, to.Y+boxHeight/2
		bend := x2 - columnGap
		c := curve{From: from.ID, To: to.ID, Label: e.label(), X: x2 - 12, Y: y2 - 5,
			Path: fmt.Sprintf("M%d %dH%dC%d %d %d %d %d %dH%d", x1, y1, bend, bend+columnGap/3, y1, bend+columnGap/6, y2, bend+columnGap/2, y2, x2)}
		if e.faulty || e.timeout == depmap.Endless {
			c.Class = "bad"
		}
		if arriving[e.to] > 1 {
			c.Class += " shared"
		}
		d.Curves = append(d.Curves, c)
	}
	return d
}

// rowsOf numbers the nodes of each column. An edge runs along its caller's row until
// the last gap, so a row with an edge that skips a column is left free for it.
func (g graph) rowsOf(columns [][]*node) map[*node]int {
	rows, crossed := map[*node]int{}, map[int]bool{}
	for i, column := range columns {
		row := 0
		for _, n := range column {
			for n.service && crossed[row] {
				row++
			}
			crossed[row] = crossed[row] || slices.ContainsFunc(g.edges, func(e *edge) bool {
				return e.from == n && i+1 < len(columns) && !slices.Contains(columns[i+1], e.to)
			})
			rows[n] = row
			row++
		}
	}
	return rows
}

// columns puts each service one column after its furthest caller, as far as cycles allow, and the rest last.
func (g graph) columns() [][]*node {
	depth, onPath := map[*node]int{}, map[*node]bool{}
	var place func(n *node) int
	place = func(n *node) int {
		if _, done := depth[n]; !done {
			onPath[n], depth[n] = true, 0
			for _, e := range g.edges {
				if e.to == n && !onPath[e.from] {
					depth[n] = max(depth[n], place(e.from)+1)
				}
			}
			onPath[n] = false
		}
		return depth[n]
	}
	var columns [][]*node
	var rest []*node
	for _, n := range g.nodes {
		if !n.service {
			rest = append(rest, n)
			continue
		}
		for len(columns) <= place(n) {
			columns = append(columns, nil)
		}
		columns[depth[n]] = append(columns[depth[n]], n)
	}
	return slices.DeleteFunc(append(columns, rest), func(column []*node) bool { return len(column) == 0 })
}

func (g graph) callsOf(n *node) string {
	anchors := map[string]bool{}
	for _, e := range g.edges {
		if e.from == n || e.to == n {
			for id := range e.calls {
				anchors[anchor(id)] = true
			}
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(anchors)), " ")
}

// shorten keeps the end of a name, where import paths differ.
func shorten(label string) string {
	if runes := []rune(label); len(runes) > longestLabel {
		return "…" + string(runes[len(runes)-longestLabel+1:])
	}
	return label
}

func anchor(callID string) string { return "c" + digest(callID) }
