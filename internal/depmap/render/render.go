// Package render writes a map for a terminal, a program, a repository and a browser.
package render

import (
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"slices"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/output"
)

// Formats holds the writer of each format.
var Formats = map[string]func(io.Writer, *depmap.Map) error{
	"text": writeText, "json": writeJSON, "markdown": writeMarkdown, "html": writeHTML,
}

func writeJSON(w io.Writer, m *depmap.Map) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(m)
}

// Summary is the closing count.
func Summary(m *depmap.Map) string {
	dependencies := fmt.Sprintf("%d dependencies", len(m.Dependencies))
	if len(m.Dependencies) == 1 {
		dependencies = "1 dependency"
	}
	return fmt.Sprintf("%s to %s from %s; %s, %d not verified", output.Count(len(m.Calls), "call"), dependencies,
		output.Count(len(m.Chains), "entry point"), output.Count(len(m.Faults), "fault"), len(m.Unverified))
}

// outOfScope closes every report.
const outOfScope = "Never verified: the values that settings have in production, proxies and gateways that the settings " +
	"do not declare, and calls made by reflection or by subprocesses."

// report is a map with its calls at hand by ID.
type report struct {
	*depmap.Map
	byID map[string]*depmap.Call
}

func newReport(m *depmap.Map) report {
	r := report{m, map[string]*depmap.Call{}}
	for _, call := range m.Calls {
		r.byID[call.ID] = call
	}
	return r
}

// timedChains leaves out the chains with no deadline and no link, which say no more than their calls do.
func (r report) timedChains() []*depmap.Chain {
	return slices.DeleteFunc(slices.Clone(r.Chains), func(chain *depmap.Chain) bool { return !timed(chain) })
}

func timed(chain *depmap.Chain) bool {
	return slices.ContainsFunc(chain.Hops, func(hop *depmap.Hop) bool { return hop.Deadline.Finite() || hop.Handler != depmap.Entry{} })
}

// link returns the address of a line in the repository of a call, which may be unknown.
func (r report) link(callID string, at depmap.Place) string {
	if at.File == "" {
		return ""
	}
	file := &url.URL{Path: "./" + at.File, Fragment: fmt.Sprintf("L%d", at.Line)}
	if call := r.byID[callID]; call != nil {
		if base, err := url.Parse(call.SourceURL + "/"); err == nil && (base.Scheme == "https" || base.Scheme == "http") {
			base.User, base.RawQuery = nil, ""
			return base.JoinPath("/").ResolveReference(file).String()
		}
	}
	return file.String()
}

func where(at depmap.Place) string { return fmt.Sprintf("%s:%d", at.File, at.Line) }
