// Package output writes one report in each of the formats that people and hosts read.
package output

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/source"
)

// Report is all that a run has to say. Its files are absolute paths.
type Report struct {
	Findings []Finding
	Failures []driver.Failure
	// Comparison is set when Findings holds only what is new.
	Comparison *Comparison
	// Packages, Calls and Unverified are as in driver.Result.
	Packages, Calls, Unverified int

	Rules   []*rule.Rule
	Version string
	Paths   Paths
	Source  *source.Files
	// Excerpts and Colour dress the text format for a terminal.
	Excerpts, Colour bool
}

// Finding is a finding with what hosts need to track and cure it.
type Finding struct {
	finding.Finding
	Fingerprint string
	// Suggestions cure the finding, all within its own file.
	Suggestions []Suggestion
}

// Suggestion replaces the text from Start up to End.
type Suggestion struct {
	Start, End finding.Position
	Text       string
}

// Comparison is how the code stands against a revision or a baseline.
type Comparison struct {
	Against string
	// Unchanged counts the findings that were left out as known.
	Unchanged int
	// Fixed is what the code no longer has, and Stale the baseline's entries that match nothing.
	Fixed, Stale []baseline.Entry
	// Additions are the suppressions, baseline entries and settings that the change adds.
	Additions []Addition
}

// Addition is one thing that may have loosened the gate.
type Addition struct {
	What Change
	At   finding.Position
	Text string
}

// Change is a way to loosen the gate.
type Change string

// The changes that a reviewer is shown.
const (
	SuppressionAdded   Change = "suppression added"
	BaselineEntryAdded Change = "baseline entry added"
	SettingChanged     Change = "setting changed"
)

// Fingerprint gives each finding an identity that edits elsewhere leave alone.
func Fingerprint(findings []finding.Finding) []Finding {
	out := make([]Finding, len(findings))
	seen := map[string]int{}
	for i, f := range findings {
		identity := fmt.Sprintf("%q", []string{f.Position.Package, f.Rule, f.Kind, f.Cause, f.Function, f.Callee})
		sum := sha256.Sum256(fmt.Append(nil, identity, seen[identity]))
		seen[identity]++
		out[i] = Finding{Finding: f, Fingerprint: fmt.Sprintf("%x", sum[:16])}
	}
	return out
}

func (f Finding) name() string { return f.Rule + "/" + f.Kind }

// Format writes a report.
type Format func(io.Writer, *Report) error

// Formats holds every format by the name that -format takes.
var Formats = map[string]Format{
	"text": writeText, "json": writeJSON, "sarif": writeSARIF, "github": writeGitHub,
	"gitlab": writeGitLab, "rdjson": writeRDJSON, "markdown": writeMarkdown,
}

// FormatNames lists the keys of Formats.
func FormatNames() []string { return slices.Sorted(maps.Keys(Formats)) }

// Summary is the closing count.
func (r *Report) Summary() string {
	findings := Count(len(r.Findings), "finding")
	if c := r.Comparison; c != nil {
		findings = fmt.Sprintf("%s (%d unchanged, %d fixed)", Count(len(r.Findings), "new finding"), c.Unchanged, len(c.Fixed))
	}
	summary := fmt.Sprintf("%s in %s; %s seen, %d could not be verified",
		findings, Count(r.Packages, "package"), Count(r.Calls, "remote call"), r.Unverified)
	if len(r.Failures) > 0 {
		summary += "; " + Count(len(r.Failures), "package") + " could not be analysed"
	}
	return summary
}

// Count writes a number with its noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Paths shortens absolute paths. Files outside Root, which are dependencies', keep theirs.
type Paths struct {
	// Dir is the working directory and Root the repository that holds it.
	Dir, Root string
}

// FromDir returns a slash-separated path relative to the working directory.
func (p Paths) FromDir(file string) string { return p.from(p.Dir, file) }

// FromRoot returns a slash-separated path relative to the repository.
func (p Paths) FromRoot(file string) string { return p.from(p.Root, file) }

func (p Paths) from(dir, file string) string {
	if inRoot, err := filepath.Rel(p.Root, file); err == nil && filepath.IsLocal(inRoot) {
		file, _ = filepath.Rel(dir, file) // both are under Root
	}
	return filepath.ToSlash(file)
}

// Shorten makes the paths that start the lines of a message relative to the working directory.
func (p Paths) Shorten(message string) string {
	return strings.ReplaceAll("\n"+message, "\n"+p.Dir+string(filepath.Separator), "\n")[1:]
}

// Place writes a position as editors expect it, leaving out what is not known.
func Place(path string, at finding.Position) string {
	for _, n := range []int{at.Line, at.Column} {
		if n > 0 {
			path += fmt.Sprintf(":%d", n)
		}
	}
	return path
}

// document is a report in the shape of one JSON format.
type document interface {
	jsonReport | sarifLog | []gitlabIssue | rdResult
}

func encodeJSON[T document](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// FailureLines returns a failure's errors as lines that are safe to print.
func (r *Report) FailureLines(failure driver.Failure) []string {
	var lines []string
	for line := range strings.SplitSeq(r.Paths.Shorten(failure.Message), "\n") {
		lines = append(lines, Plain(line))
	}
	return lines
}
