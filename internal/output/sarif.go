package output

import (
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf16"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/manual"
	"github.com/resilvet/resilvet/internal/rule"
)

// Code scanning rejects a log that passes these limits.
const (
	sarifDescriptionLimit = 1024
	sarifLocationLimit    = 1000
)

// sarifLiteral keeps brackets from being read as an embedded link.
var sarifLiteral = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`)

func sarifText(text string) sarifMessage {
	return sarifMessage{Text: sarifLiteral.Replace(Plain(text))}
}

func writeSARIF(w io.Writer, r *Report) error {
	run := sarifRun{ColumnKind: "utf16CodeUnits", Results: []sarifResult{}}
	run.Tool.Driver = sarifDriver{Name: "resilvet", Version: r.Version, InformationURI: manual.Home}
	index := map[string]int{}
	for _, rule := range r.Rules {
		for _, kind := range rule.Kinds {
			described := describeForSARIF(rule, kind)
			index[described.ID] = len(run.Tool.Driver.Rules)
			run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, described)
		}
	}
	for _, f := range r.Findings {
		run.Results = append(run.Results, r.sarifResult(f, index[f.name()]))
	}
	invocation := sarifInvocation{ExecutionSuccessful: len(r.Failures) == 0}
	for _, failure := range r.Failures {
		invocation.Notifications = append(invocation.Notifications,
			sarifNotification{finding.Error, sarifText(failure.Package + ": " + strings.Join(r.FailureLines(failure), "; "))})
	}
	run.Invocations = []sarifInvocation{invocation}
	return encodeJSON(w, sarifLog{sarifSchema, "2.1.0", []sarifRun{run}})
}

func describeForSARIF(r *rule.Rule, kind rule.Kind) sarifRule {
	reported := []rune(strings.TrimSpace(r.Title + " " + kind.Reported))
	described := sarifRule{
		ID:      r.Name + "/" + kind.Name,
		Short:   sarifMessage{Text: r.Title},
		Full:    sarifMessage{Text: string(reported[:min(len(reported), sarifDescriptionLimit)])},
		Help:    sarifMessage{Text: manual.Text(r), Markdown: manual.Markdown(r)},
		HelpURI: manual.URL(r.Name) + "#" + kind.Name,
	}
	described.Default.Level = kind.Severity
	described.Properties.Tags = []string{"reliability", r.Name}
	described.Properties.Severity = kind.Severity
	return described
}

func (r *Report) sarifResult(f Finding, ruleIndex int) sarifResult {
	result := sarifResult{
		RuleID: f.name(), RuleIndex: ruleIndex, Level: f.Severity, Message: sarifText(f.Message + "."),
		Locations:    []sarifLocation{{Physical: r.sarifPhysical(f.Position)}},
		Fingerprints: map[string]string{"resilvet/v1": f.Fingerprint},
	}
	if f.Cure != "" {
		result.Message.Text += sarifText(" Fix: " + f.Cure + ".").Text
	}
	for i, step := range f.Related[:min(len(f.Related), sarifLocationLimit-1)] {
		location := r.sarifStep(step)
		location.ID = i + 1
		result.Related = append(result.Related, location)
		// Code scanning shows a related location only where the message links to it.
		result.Message.Text += fmt.Sprintf("\n[%s](%d)", location.Message.Text, location.ID)
	}
	steps := 0
	for _, o := range f.Occurrences {
		if steps += len(o.Path); len(o.Path) == 0 || steps > sarifLocationLimit {
			continue
		}
		var thread sarifThreadFlow
		for _, step := range o.Path {
			thread.Locations = append(thread.Locations, sarifFlowLocation{r.sarifStep(step)})
		}
		result.CodeFlows = append(result.CodeFlows, sarifCodeFlow{[]sarifThreadFlow{thread}})
	}
	return result
}

func (r *Report) sarifStep(step finding.Step) sarifLocation {
	return sarifLocation{Physical: r.sarifPhysical(step.Position), Message: sarifText(step.Message)}
}

// sarifPhysical spans from a position to the end of its line, counting characters where Go counts bytes.
func (r *Report) sarifPhysical(at finding.Position) sarifPhysical {
	var physical sarifPhysical
	address := url.URL{Path: r.Paths.FromRoot(at.File)}
	if filepath.IsAbs(address.Path) {
		address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(address.Path, "/")
	}
	physical.Artifact.URI = address.String()
	before, from := r.Source.Line(at)
	width := func(text string) int { return len(utf16.Encode([]rune(strings.TrimPrefix(text, "\uFEFF")))) }
	line, column := max(at.Line, 1), width(before)+1
	physical.Region = sarifRegion{line, column, line, column + width(from)}
	return physical
}
