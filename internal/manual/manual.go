// Package manual renders the rules' descriptions for the terminal and as Markdown.
package manual

import (
	"fmt"
	"strings"

	"honnef.co/go/tools/analysis/lint"

	"github.com/resilvet/resilvet/internal/rule"
)

//go:generate go test -run TestPagesAreCurrent -update

// Home is the project's address.
const Home = "https://github.com/resilvet/resilvet"

// URL is the address of a rule's page.
func URL(rule string) string { return Home + "/blob/main/docs/rules/" + rule + ".md" }

// Text is what `resilvet explain RULE` prints.
func Text(r *rule.Rule) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n", wrap(strings.TrimSpace(r.Text), ""))
	for _, kind := range r.Kinds {
		fmt.Fprintf(&text, "\n%s/%s (%s)\n", r.Name, kind.Name, level(kind))
		for _, fact := range facts(kind) {
			fmt.Fprintf(&text, "%s\n", wrap(fact.label+": "+fact.text, "    "))
		}
	}
	doc := lint.RawDocumentation{Title: r.Name + ": " + r.Title, Text: text.String(), Before: r.Bad, After: r.Good}
	page := doc.Compile().Format(false)
	if r.Cured != "" {
		page += "With the resilience package:\n\n    " + strings.ReplaceAll(strings.TrimSpace(r.Cured), "\n", "\n    ") + "\n\n"
	}
	return page + wrap(suppression(r), "") + "\n"
}

// Markdown is a rule's page under docs/rules, and its help in code scanning.
func Markdown(r *rule.Rule) string {
	var page strings.Builder
	doc := lint.RawDocumentation{Title: r.Title, Text: r.Text}
	fmt.Fprintf(&page, "# %s\n\n%s", r.Name, doc.Compile().FormatMarkdown(false))
	for _, example := range []fact{{"Bad", r.Bad}, {"Good", r.Good}, {"With the resilience package", r.Cured}} {
		if example.text != "" {
			fmt.Fprintf(&page, "## %s\n\n```go\n%s\n```\n\n", example.label, strings.TrimSpace(example.text))
		}
	}
	page.WriteString("## Kinds\n\n")
	for _, kind := range r.Kinds {
		fmt.Fprintf(&page, "### %s\n\n- **Level:** %s\n", kind.Name, level(kind))
		for _, fact := range facts(kind) {
			fmt.Fprintf(&page, "- **%s:** %s\n", fact.label, fact.text)
		}
		page.WriteString("\n")
	}
	fmt.Fprintf(&page, "## Suppressing it\n\n%s\n", suppression(r))
	return page.String()
}

// List is what `resilvet explain` prints.
func List(rules []*rule.Rule) string {
	var list strings.Builder
	for _, r := range rules {
		fmt.Fprintf(&list, "%-20s%s\n", r.Name, r.Title)
	}
	return list.String() + "\nRun `resilvet explain RULE` for a rule's kinds and examples.\n"
}

// Index is the first page under docs/rules.
func Index(rules []*rule.Rule) string {
	var page strings.Builder
	page.WriteString("# Rules\n\n`resilvet explain RULE` prints the same pages. Kinds in italics are off without `-strict`.\n\n| Rule | Reports | Kinds |\n|---|---|---|\n")
	for _, r := range rules {
		var kinds []string
		for _, kind := range r.Kinds {
			if kind.Strict {
				kind.Name = "*" + kind.Name + "*"
			}
			kinds = append(kinds, kind.Name)
		}
		fmt.Fprintf(&page, "| [%[1]s](%[1]s.md) | %s | %s |\n", r.Name, r.Title, strings.Join(kinds, ", "))
	}
	return page.String() + "\nThese pages are made from the rules' source by `go generate ./internal/manual`.\n"
}

type fact struct{ label, text string }

func facts(kind rule.Kind) []fact {
	var stated []fact
	for _, f := range []fact{{"Reported", kind.Reported}, {"Clean", kind.Clean}, {"Fix", kind.Cure}} {
		if f.text != "" {
			stated = append(stated, f)
		}
	}
	return stated
}

func level(kind rule.Kind) string {
	if kind.Strict {
		return string(kind.Severity) + ", with -strict"
	}
	return string(kind.Severity)
}

func suppression(r *rule.Rule) string {
	everywhere := fmt.Sprintf("To turn it off everywhere, put `%s: off` under `rules` in `.resilvet.yml`.", r.Name)
	if r.Check == nil {
		return everywhere
	}
	return fmt.Sprintf("To accept one finding, put `//resilvet:ignore %s REASON` on or above its line, statement or function. %s", r.Name, everywhere)
}

// wrap breaks long lines for a terminal; indented lines are code, and stay whole.
func wrap(text, indent string) string {
	const width = 100
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for len(indent+line) > width && line[0] != ' ' && line[0] != '\t' {
			end := strings.LastIndexByte(line[:width-len(indent)], ' ')
			if end < 0 {
				break
			}
			lines, line = append(lines, indent+line[:end]), line[end+1:]
		}
		lines = append(lines, indent+line)
	}
	return strings.Join(lines, "\n")
}
