package output

import (
	"io"

	"github.com/resilvet/resilvet/internal/finding"
)

type gitlabIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

var gitlabSeverity = map[finding.Severity]string{finding.Warning: "minor", finding.Error: "major"}

// writeGitLab writes a Code Quality report.
func writeGitLab(w io.Writer, r *Report) error {
	issues := []gitlabIssue{}
	for _, f := range r.Findings {
		issue := gitlabIssue{
			Description: Plain(f.Message) + " (" + f.name() + ")",
			CheckName:   f.name(), Fingerprint: f.Fingerprint, Severity: gitlabSeverity[f.Severity],
		}
		issue.Location.Path, issue.Location.Lines.Begin = r.Paths.FromRoot(f.Position.File), f.Position.Line
		issues = append(issues, issue)
	}
	return encodeJSON(w, issues)
}
