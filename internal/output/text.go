package output

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
)

// Terminal styles, as parameters of an ANSI SGR sequence.
const (
	bold   = "1"
	dim    = "2"
	red    = "31"
	green  = "32"
	yellow = "33"
)

func writeText(w io.Writer, r *Report) error {
	out := bufio.NewWriter(w)
	place := func(at finding.Position) string { return Plain(Place(r.Paths.FromDir(at.File), at)) + ":" }
	for _, f := range r.Findings {
		hue := yellow
		if f.Severity == finding.Error {
			hue = red
		}
		fmt.Fprintf(out, "%s %s %s\n", r.paint(bold, place(f.Position)), Plain(f.Message), r.paint(hue, "("+f.name()+")"))
		if r.Excerpts {
			r.writeExcerpt(out, f.Position, hue)
		}
		for _, step := range f.Related {
			fmt.Fprintf(out, "    %s %s\n", r.paint(dim, place(step.Position)), Plain(step.Message))
		}
		if f.Cure != "" {
			fmt.Fprintf(out, "    %s %s\n", r.paint(green, "fix:"), Plain(f.Cure))
		}
		if r.Excerpts {
			fmt.Fprintln(out)
		}
	}
	return out.Flush()
}

func (r *Report) writeExcerpt(out io.Writer, at finding.Position, hue string) {
	before, from := r.Source.Line(at)
	if from == "" {
		return
	}
	before = Plain(strings.TrimLeft(before, " \t"))
	// Tabs are kept so that the caret lines up whatever their width.
	gap := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, before)
	bar := r.paint(dim, "|")
	fmt.Fprintf(out, "    %s %s%s\n    %s %s%s\n", bar, before, Plain(from), bar, gap, r.paint(hue, "^"))
}

func (r *Report) paint(style, text string) string {
	if !r.Colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// story is a finding's message, path and cure, a line each, for hosts that take one string.
func (r *Report) story(f Finding) string {
	lines := []string{Plain(f.Message)}
	for _, step := range f.Related {
		lines = append(lines, Plain(Place(r.Paths.FromRoot(step.File), step.Position)+": "+step.Message))
	}
	if f.Cure != "" {
		lines = append(lines, "fix: "+Plain(f.Cure))
	}
	return strings.Join(lines, "\n")
}
