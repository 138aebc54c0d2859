package depmap

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

// Observation is a finding of the run-time checks.
type Observation struct {
	Rule    string `json:"rule"`
	Kind    string `json:"kind"`
	Message string `json:"message"`
}

// Observe puts the findings that the run-time checks wrote beside their calls.
func (m *Map) Observe(report []byte) error {
	var written struct {
		Version  int
		Findings []struct {
			Observation
			Place
		}
	}
	if err := json.Unmarshal(report, &written); err != nil {
		return fmt.Errorf("not a list of findings: %w", err)
	}
	if written.Version != 1 || written.Findings == nil {
		return errors.New("not a list of findings of version 1, as Checker.WriteJSON writes")
	}
	for _, f := range written.Findings {
		var found []*Call
		for _, call := range m.Calls {
			if call.Line == f.Line && sameFile(call.File, f.File) {
				found = append(found, call)
			}
		}
		found = preferring(found, func(call *Call) bool { return call.File == f.File })
		if len(found) > 0 && !slices.ContainsFunc(found, func(call *Call) bool { return call.File != found[0].File }) {
			found[0].observe(f.Observation)
			continue
		}
		m.Skipped = append(m.Skipped, Gap{
			What: fmt.Sprintf("the run-time finding at %s:%d, %q", f.File, f.Line, f.Message),
			Why:  fmt.Sprintf("%d calls in the map are at such a line", len(found)),
		})
	}
	return nil
}

// sameFile compares two paths from directories that may differ: a test runs in its package's.
func sameFile(a, b string) bool {
	tail := func(file string) string { return path.Clean("/" + file) }
	return strings.HasSuffix(tail(a), tail(b)) || strings.HasSuffix(tail(b), tail(a))
}

func (c *Call) observe(seen Observation) {
	if !slices.Contains(c.Observed, seen) {
		c.Observed = append(c.Observed, seen)
	}
}
