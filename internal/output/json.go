package output

import (
	"io"

	"github.com/resilvet/resilvet/internal/finding"
)

type jsonReport struct {
	Version  int           `json:"version"`
	Findings []jsonFinding `json:"findings"`
	Errors   []jsonError   `json:"errors"`
	Counts   jsonCounts    `json:"counts"`
}

type jsonFinding struct {
	Rule     string           `json:"rule"`
	Kind     string           `json:"kind"`
	Severity finding.Severity `json:"severity"`
	jsonPlace
	Cure        string      `json:"cure,omitempty"`
	Fingerprint string      `json:"fingerprint"`
	Related     []jsonPlace `json:"related"`
}

type jsonPlace struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

type jsonError struct {
	Package string `json:"package"`
	Message string `json:"message"`
}

type jsonCounts struct {
	Packages   int `json:"packages"`
	Calls      int `json:"calls"`
	Unverified int `json:"unverified"`
}

func writeJSON(w io.Writer, r *Report) error {
	place := func(at finding.Position, message string) jsonPlace {
		return jsonPlace{r.Paths.FromDir(at.File), at.Line, at.Column, message}
	}
	report := jsonReport{1, []jsonFinding{}, []jsonError{}, jsonCounts{r.Packages, r.Calls, r.Unverified}}
	for _, f := range r.Findings {
		related := []jsonPlace{}
		for _, step := range f.Related {
			related = append(related, place(step.Position, step.Message))
		}
		report.Findings = append(report.Findings,
			jsonFinding{f.Rule, f.Kind, f.Severity, place(f.Position, f.Message), f.Cure, f.Fingerprint, related})
	}
	for _, failure := range r.Failures {
		report.Errors = append(report.Errors, jsonError{failure.Package, r.Paths.Shorten(failure.Message)})
	}
	return encodeJSON(w, report)
}
