package modelcheck

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/resilvet/resilvet/internal/finding"
)

// expectation is one finding that a comment asks for.
type expectation struct {
	file       string
	line       int
	kind, text string
}

func (e expectation) matches(o finding.Occurrence) bool {
	return e.file == filepath.Base(o.Position.File) && e.line == o.Position.Line &&
		e.kind == o.Rule+"/"+o.Kind && strings.Contains(o.Message, e.text)
}

// Want fails the test unless the findings are exactly those that comments ask for
// on the lines where they are shown. The quoted part of the message is optional:
//
//	client.Do(req) // want nojitter/fixed cascade/retries "5 attempts"
//
// If rules or "rule/kind" names are given, other findings are passed over.
func (a *Analysis) Want(t testing.TB, only ...string) {
	t.Helper()
	wanted, err := expectations(a.dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, difference := range differences(wanted, a.Occurrences, only) {
		t.Error(difference)
	}
}

func differences(wanted []expectation, found []finding.Occurrence, only []string) (all []string) {
	for _, e := range wanted {
		if !slices.ContainsFunc(found, e.matches) {
			all = append(all, fmt.Sprintf("%s:%d: missing %s %q", e.file, e.line, e.kind, e.text))
		}
	}
	for _, o := range found {
		kind := o.Rule + "/" + o.Kind
		counts := len(only) == 0 || slices.Contains(only, o.Rule) || slices.Contains(only, kind)
		if counts && !slices.ContainsFunc(wanted, func(e expectation) bool { return e.matches(o) }) {
			all = append(all, fmt.Sprintf("%s:%d: unexpected %s: %s", filepath.Base(o.Position.File), o.Position.Line, kind, o.Message))
		}
	}
	return all
}

var wantedKind = regexp.MustCompile(`(\w+/\w+)(?: "([^"]*)")?`)

func expectations(dir string) ([]expectation, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var wanted []expectation
	for _, entry := range entries {
		if name := entry.Name(); !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		source, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		for i, line := range strings.Split(string(source), "\n") {
			_, comment, _ := strings.Cut(line, "// want ")
			for _, match := range wantedKind.FindAllStringSubmatch(comment, -1) {
				wanted = append(wanted, expectation{entry.Name(), i + 1, match[1], match[2]})
			}
		}
	}
	return wanted, nil
}
