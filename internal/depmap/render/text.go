package render

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/output"
)

// terminal writes lines in which nothing from the code can move the cursor.
type terminal struct {
	report
	out *bufio.Writer
}

// row is a line of a table, with the lines that go under it.
type row struct{ cells, notes []string }

func writeText(w io.Writer, m *depmap.Map) error {
	t := terminal{newReport(m), bufio.NewWriter(w)}
	for _, d := range m.Dependencies {
		t.dependency(d)
	}
	for _, chain := range t.timedChains() {
		t.line("chain from %s (%s)", chain.Entry, chainTotals(chain))
		var rows []row
		for _, hop := range chain.Hops {
			cells := t.hopCells(hop)
			cells[0] = strings.Repeat("  ", hop.Depth) + cells[0]
			rows = append(rows, row{cells: cells})
		}
		t.table(hopColumns, rows)
	}
	for _, l := range m.Limiters {
		t.line("%s", located(l.Fact))
		for _, id := range l.Calls {
			t.line("  %s: %s", where(t.byID[id].Place), holder(t.byID[id]))
		}
		t.line("")
	}
	if len(m.Faults) > 0 {
		t.line("faults")
		for _, f := range m.Faults {
			t.line("  %s: %s (%s)", where(f.Place), f.Message, f.Kind)
		}
		t.line("")
	}
	t.line("not verified")
	for _, gap := range m.Unverified {
		t.line("  %s: %s", located(depmap.Fact{Text: gap.What, Source: gap.Source}), gap.Why)
	}
	t.line("  %s", outOfScope)
	return t.out.Flush()
}

func (t terminal) dependency(d *depmap.Dependency) {
	t.line("%s  %s", dependencyName(d.Name, t.byID[d.Calls[0]]), profile(d.Profile))
	var rows []row
	for _, id := range d.Calls {
		call := t.byID[id]
		r := row{
			cells: []string{where(call.Place), firstOf(1, requests(call)), call.Timeout.String(), bound(call.Latency),
				call.Requests.String(), call.Idempotency.Text, call.OnFailure},
			notes: []string{"from: " + firstOf(4, entries(call))},
		}
		for _, a := range aspects(call) {
			for _, fact := range a.facts {
				if fact != call.Idempotency && fact != (depmap.Fact{Text: "total none"}) {
					r.notes = append(r.notes, a.name+": "+located(fact))
				}
			}
		}
		rows = append(rows, r)
	}
	t.table([]string{"call", "request", "timeout", "worst case", "requests", "idempotency", "fails"}, rows)
}

func located(fact depmap.Fact) string {
	if fact.Source.File == "" {
		return fact.Text
	}
	return fmt.Sprintf("%s (%s)", fact.Text, where(fact.Source))
}

func (t terminal) line(format string, args ...any) {
	fmt.Fprintln(t.out, strings.TrimRight(output.Plain(fmt.Sprintf(format, args...)), " "))
}

func (t terminal) table(columns []string, rows []row) {
	heading := row{}
	for _, name := range columns {
		heading.cells = append(heading.cells, strings.ToUpper(name))
	}
	rows = append([]row{heading}, rows...)
	widths := make([]int, len(columns))
	for _, r := range rows {
		for i, cell := range r.cells {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, r := range rows {
		var line strings.Builder
		for i, cell := range r.cells {
			fmt.Fprintf(&line, "  %-*s", widths[i], cell)
		}
		t.line("%s", line.String())
		for _, note := range r.notes {
			t.line("      %s", note)
		}
	}
	t.line("")
}
