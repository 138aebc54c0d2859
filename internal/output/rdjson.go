package output

import (
	"io"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/manual"
)

type rdResult struct {
	Source      rdSource       `json:"source"`
	Diagnostics []rdDiagnostic `json:"diagnostics"`
}

type rdSource struct {
	Name string `json:"name"`
	URL  string `json:"url"`
}

type rdDiagnostic struct {
	rdNote
	Severity    string         `json:"severity"`
	Code        rdCode         `json:"code"`
	Suggestions []rdSuggestion `json:"suggestions,omitempty"`
	Related     []rdNote       `json:"related_locations,omitempty"`
}

type rdNote struct {
	Message  string     `json:"message"`
	Location rdLocation `json:"location"`
}

type rdLocation struct {
	Path  string  `json:"path"`
	Range rdRange `json:"range"`
}

type rdRange struct {
	Start rdPosition `json:"start"`
	End   rdPosition `json:"end,omitzero"`
}

type rdPosition struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

type rdCode struct {
	Value string `json:"value"`
	URL   string `json:"url"`
}

type rdSuggestion struct {
	Range rdRange `json:"range"`
	Text  string  `json:"text"`
}

// writeRDJSON writes reviewdog's format. Its messages end up in review comments, which are Markdown.
func writeRDJSON(w io.Writer, r *Report) error {
	point := func(at finding.Position) rdPosition { return rdPosition{at.Line, at.Column} }
	note := func(at finding.Position, message string) rdNote {
		return rdNote{MarkdownText(message), rdLocation{r.Paths.FromDir(at.File), rdRange{Start: point(at)}}}
	}
	result := rdResult{rdSource{"resilvet", manual.Home}, []rdDiagnostic{}}
	for _, f := range r.Findings {
		d := rdDiagnostic{rdNote: note(f.Position, f.Message), Severity: strings.ToUpper(string(f.Severity)), Code: rdCode{f.name(), manual.URL(f.Rule)}}
		if f.Cure != "" {
			d.Message += "\n\n" + MarkdownText("Fix: "+f.Cure)
		}
		for _, step := range f.Related {
			d.Related = append(d.Related, note(step.Position, step.Message))
		}
		for _, s := range f.Suggestions {
			d.Suggestions = append(d.Suggestions, rdSuggestion{rdRange{point(s.Start), point(s.End)}, s.Text})
		}
		result.Diagnostics = append(result.Diagnostics, d)
	}
	return encodeJSON(w, result)
}
