package render

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/output"
)

// document keeps line numbers in the link definitions at its end, so that
// moving code leaves the tables above them unchanged in a diff.
type document struct {
	report
	out *bufio.Writer
	// labels gives the label of each address, and uses counts the labels made for each subject.
	labels map[string]string
	uses   map[string]int
}

func writeMarkdown(w io.Writer, m *depmap.Map) error {
	d := document{newReport(m), bufio.NewWriter(w), map[string]string{}, map[string]int{}}
	fmt.Fprintf(d.out, "# Dependency map\n\n%s.\n", Summary(m))
	d.mermaid()
	if len(m.Faults) > 0 {
		d.out.WriteString("\n## Faults\n\n")
	}
	for _, f := range m.Faults {
		fmt.Fprintf(d.out, "- %s: %s\n", d.fact(f.Call, depmap.Fact{Text: string(f.Kind), Source: f.Place}), output.MarkdownText(f.Message))
	}
	for _, chain := range d.timedChains() {
		fmt.Fprintf(d.out, "\n## Chain from %s\n\n%s.\n", output.MarkdownText(chain.Entry.String()), chainTotals(chain))
		d.heading(hopColumns)
		for _, hop := range chain.Hops {
			cells := d.hopCells(hop)
			cells[0] = strings.Repeat("↳ ", hop.Depth) + d.fact(hop.Call, depmap.Fact{Text: cells[0], Source: d.byID[hop.Call].Place})
			d.row(cells)
		}
	}
	for _, dependency := range m.Dependencies {
		d.dependency(dependency)
	}
	if len(m.Limiters) > 0 {
		d.out.WriteString("\n## Limiters\n\n")
	}
	for _, l := range m.Limiters {
		fmt.Fprintf(d.out, "- %s\n", d.fact(l.Calls[0], l.Fact))
		for _, id := range l.Calls {
			fmt.Fprintf(d.out, "  - %s\n", d.fact(id, depmap.Fact{Text: holder(d.byID[id]), Source: d.byID[id].Place}))
		}
	}
	d.out.WriteString("\n## Not verified\n\n")
	for _, gap := range m.Unverified {
		fmt.Fprintf(d.out, "- %s: %s\n", d.fact(gap.Call, depmap.Fact{Text: gap.What, Source: gap.Source}), output.MarkdownText(gap.Why))
	}
	fmt.Fprintf(d.out, "- %s\n", outOfScope)
	d.definitions()
	return d.out.Flush()
}

func (d document) dependency(dependency *depmap.Dependency) {
	fmt.Fprintf(d.out, "\n## Dependency: %s\n", output.MarkdownText(dependencyName(dependency.Name, d.byID[dependency.Calls[0]])))
	if stated := profile(dependency.Profile); stated != "" {
		fmt.Fprintf(d.out, "\n%s\n", output.MarkdownText(stated))
	}
	for i, id := range dependency.Calls {
		call := d.byID[id]
		columns := []string{"call", "request", "from"}
		cells := []string{d.fact(id, depmap.Fact{Text: call.Function, Source: call.Place}), codeLines(requests(call)), codeLines(entries(call))}
		for _, a := range aspects(call) {
			var facts []string
			for _, fact := range a.facts {
				facts = append(facts, d.fact(id, fact))
			}
			columns, cells = append(columns, a.name), append(cells, strings.Join(facts, "<br>"))
		}
		if i == 0 {
			d.heading(append(columns, "fails", "worst case", "requests"))
		}
		d.row(append(cells, call.OnFailure, bound(call.Latency), call.Requests.String()))
	}
}

func codeLines(lines []string) string {
	for i, line := range lines {
		lines[i] = output.MarkdownCode(line)
	}
	return strings.Join(lines, "<br>")
}

func (d document) heading(columns []string) {
	d.out.WriteString("\n")
	d.row(columns)
	d.row(slices.Repeat([]string{"---"}, len(columns)))
}

func (d document) row(cells []string) {
	for _, cell := range cells {
		d.out.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	d.out.WriteString("|\n")
}

// fact returns a fact's text as a link to its line. The label comes from the call's function, not from the line.
func (d document) fact(callID string, fact depmap.Fact) string {
	text, address := output.MarkdownText(fact.Text), d.link(callID, fact.Source)
	if address == "" {
		return text
	}
	if d.labels[address] == "" {
		subject := fact.Source.File
		if call := d.byID[callID]; call != nil {
			subject += call.Function
		}
		d.uses[subject]++
		d.labels[address] = fmt.Sprintf("%s-%d", digest(subject), d.uses[subject])
	}
	return fmt.Sprintf("[%s][%s]", text, d.labels[address])
}

func (d document) definitions() {
	addresses := slices.SortedFunc(maps.Keys(d.labels), func(a, b string) int { return strings.Compare(d.labels[a], d.labels[b]) })
	for _, address := range addresses {
		fmt.Fprintf(d.out, "\n[%s]: <%s>", d.labels[address], address)
	}
	if len(addresses) > 0 {
		d.out.WriteString("\n")
	}
}

func (d document) mermaid() {
	g := d.graph()
	if len(g.nodes) == 0 {
		return
	}
	d.out.WriteString("\n```mermaid\nflowchart LR\n")
	for _, n := range g.nodes {
		shape := `  %s(["%s"])`
		if n.service {
			shape = `  %s["%s"]`
		}
		fmt.Fprintf(d.out, shape+"\n", n.id, mermaidText(n.label))
	}
	for _, e := range g.edges {
		arrow := "-->"
		if e.faulty {
			arrow = "==>"
		}
		fmt.Fprintf(d.out, "  %s %s|\"%s\"| %s\n", e.from.id, arrow, mermaidText(e.label()), e.to.id)
	}
	d.out.WriteString("```\n")
}

// mermaidText writes as entities the characters that Mermaid could take for syntax or markup.
func mermaidText(text string) string {
	var out strings.Builder
	for _, r := range output.Plain(text) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ./-×", r) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}
