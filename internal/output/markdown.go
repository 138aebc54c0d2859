package output

import (
	"fmt"
	"io"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/manual"
)

// sectionBytes keeps the whole page within the 65,536 characters of a GitHub comment.
const sectionBytes = 10000

// writeMarkdown writes a pull-request comment or a job summary.
func writeMarkdown(w io.Writer, r *Report) error {
	page := "## resilvet\n\n" + r.Summary() + ".\n"
	var failures, findings []string
	for _, failure := range r.Failures {
		item := MarkdownCode(failure.Package)
		for _, line := range r.FailureLines(failure) {
			item += "\n  - " + MarkdownCode(line)
		}
		failures = append(failures, item)
	}
	for _, f := range r.Findings {
		findings = append(findings, r.markdownFinding(f))
	}
	failed := markdownSection("Not analysed", failures)
	if c := r.Comparison; c == nil {
		page += failed + markdownSection("Findings", findings)
	} else {
		page += "Compared with " + MarkdownCode(c.Against) + ".\n" + failed + markdownSection("New", findings) + r.markdownComparison(c)
	}
	_, err := io.WriteString(w, page)
	return err
}

func (r *Report) markdownFinding(f Finding) string {
	const shownSteps = 10
	item := fmt.Sprintf("**%s** %s %s ([%s](%s))", f.Severity, r.markdownPlace(f.Position), MarkdownText(f.Message), f.name(), manual.URL(f.Rule))
	for _, step := range f.Related[:min(len(f.Related), shownSteps)] {
		item += "\n  - " + r.markdownPlace(step.Position) + " " + MarkdownText(step.Message)
	}
	if more := len(f.Related) - shownSteps; more > 0 {
		item += fmt.Sprintf("\n  - and %d more", more)
	}
	if f.Cure != "" {
		item += "\n  - Fix: " + MarkdownText(f.Cure)
	}
	return item
}

// markdownComparison gives each sort of addition its own section, so that many of one cannot crowd out another.
func (r *Report) markdownComparison(c *Comparison) string {
	var sections string
	for _, what := range []Change{SettingChanged, SuppressionAdded, BaselineEntryAdded} {
		var items []string
		for _, added := range c.Additions {
			if added.What == what {
				items = append(items, r.markdownPlace(added.At)+" "+MarkdownCode(added.Text))
			}
		}
		sections += markdownSection("To review: "+string(what), items)
	}
	var fixed []string
	for _, entry := range c.Fixed {
		fixed = append(fixed, MarkdownCode(entry.String()))
	}
	return sections + markdownSection("Fixed", fixed)
}

func (r *Report) markdownPlace(at finding.Position) string {
	return MarkdownCode(Place(r.Paths.FromRoot(at.File), at))
}

func markdownSection(title string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	var section strings.Builder
	fmt.Fprintf(&section, "\n### %s (%d)\n\n", title, len(items))
	for i, item := range items {
		if section.Len()+len(item) > sectionBytes {
			fmt.Fprintf(&section, "- and %d more\n", len(items)-i)
			break
		}
		fmt.Fprintf(&section, "- %s\n", item)
	}
	return section.String()
}
