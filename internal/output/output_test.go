package output

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/source"
)

var update = flag.Bool("update", false, "rewrite the files in testdata")

// awkward holds what is markup in one format or another.
const awkward = "GET /a\x1b[2J\n::error::100% [x](y) <b>@team</b> `q` \u202e has no timeout"

// sample is a report made in the directory svc of a repository.
func sample(t *testing.T) *Report {
	t.Helper()
	root := t.TempDir()
	dir := filepath.Join(root, "svc")
	file := filepath.Join(dir, "a, b.go")
	if err := os.Mkdir(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte("package svc\n\tf(\"é😀\", c.Get(u))\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	at := finding.Position{Package: "m/svc", File: file, Line: 2, Column: 19}
	elsewhere := finding.Position{Package: "m/lib", File: filepath.Join(root, "lib", "c.go"), Line: 7, Column: 1}
	findings := Fingerprint(finding.Group([]finding.Occurrence{
		{Rule: "notimeout", Kind: "http", Severity: finding.Error, Position: at, Message: awkward, Cure: "set Timeout",
			Path: []finding.Step{{Position: elsewhere, Message: "the client is built here"}}},
		{Rule: "notimeout", Kind: "client", Severity: finding.Warning, Position: elsewhere, Message: "the client has no Timeout"},
	}))
	findings[1].Suggestions = []Suggestion{{at, at, "Timeout: 1"}}
	return &Report{
		Findings: findings, Packages: 3, Calls: 1,
		Failures: []driver.Failure{{Package: "m/svc/bad", Message: filepath.Join(dir, "b.go") + ":1:1: undefined: x\nand 2 more"}},
		Comparison: &Comparison{
			Against: "main", Unchanged: 4,
			Fixed: []baseline.Entry{{Package: "m", Function: "m.F", Rule: "nojitter", Kind: "fixed", Text: "time.Sleep(d)"}},
			Additions: []Addition{
				{SuppressionAdded, at, "//resilvet:ignore nojitter `one` client"},
				{SettingChanged, finding.Position{File: filepath.Join(root, ".resilvet.yml")}, "+ exclude: svc"},
			},
		},
		Rules: []*rule.Rule{{Name: "notimeout", Title: "Title.", Text: "Text.", Kinds: []rule.Kind{
			{Name: "http", Severity: finding.Error, Reported: "A call."}, {Name: "client", Severity: finding.Warning, Reported: "A client."},
		}}},
		Version: "v1.2.3", Paths: Paths{dir, root}, Source: new(source.Files),
	}
}

func render(t *testing.T, format string, r *Report) string {
	t.Helper()
	var out strings.Builder
	if err := Formats[format](&out, r); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestFormats(t *testing.T) {
	rendered := map[string]string{}
	for _, format := range FormatNames() {
		rendered[format] = render(t, format, sample(t))
	}
	terminal := sample(t)
	terminal.Excerpts = true
	rendered["terminal"] = render(t, "text", terminal)
	for name, got := range rendered {
		path := filepath.Join("testdata", name+".golden")
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(path); got != string(want) {
			t.Errorf("%s differs from %s; if that is meant, run with -update:\n%s", name, path, got)
		}
		if strings.Contains(got, "\x1b") || strings.Contains(got, "\n::error::") {
			t.Errorf("%s lets text from the code act as markup:\n%s", name, got)
		}
	}
}

func TestCleanRunWritesEmptyLists(t *testing.T) {
	for format, want := range map[string]string{"json": `"findings": []`, "sarif": `"results": []`, "gitlab": "[]", "rdjson": `"diagnostics": []`} {
		if got := render(t, format, &Report{}); !json.Valid([]byte(got)) || !strings.Contains(got, want) {
			t.Errorf("%s: got %s", format, got)
		}
	}
}

func TestFingerprintsIgnoreLinesAndNeverRepeat(t *testing.T) {
	at := func(line int) finding.Finding {
		return finding.Finding{Rule: "nojitter", Function: "m.F", Position: finding.Position{File: fmt.Sprint(line), Line: line}}
	}
	before, after := Fingerprint([]finding.Finding{at(1), at(2)}), Fingerprint([]finding.Finding{at(8)})
	if before[0].Fingerprint != after[0].Fingerprint || before[0].Fingerprint == before[1].Fingerprint {
		t.Errorf("got %s and %s, then %s", before[0].Fingerprint, before[1].Fingerprint, after[0].Fingerprint)
	}
}

func TestMarkdownFitsACommentAndKeepsTheSettings(t *testing.T) {
	r := sample(t)
	for range 2000 {
		r.Findings = append(r.Findings, r.Findings[0])
		r.Failures = append(r.Failures, r.Failures[0])
		r.Comparison.Fixed = append(r.Comparison.Fixed, r.Comparison.Fixed[0])
		r.Comparison.Additions = append(r.Comparison.Additions, r.Comparison.Additions[0], Addition{What: BaselineEntryAdded, Text: "entry"})
	}
	if got := render(t, "markdown", r); len(got) > 65536 || !strings.Contains(got, "### New (2002)") || !strings.Contains(got, "+ exclude: svc") {
		t.Errorf("got %d bytes:\n%.300s", len(got), got)
	}
}

func TestDependencyPathsStayAbsolute(t *testing.T) {
	outside := filepath.Join(t.TempDir(), "dep.go")
	if got := sample(t).Paths.FromDir(outside); got != filepath.ToSlash(outside) {
		t.Errorf("got %s", got)
	}
}
