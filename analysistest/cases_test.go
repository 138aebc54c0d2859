package analysistest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/settings"
)

// module is the path of the module in testdata.
const module = "cases"

func defaultCases() []string {
	var patterns []string
	for _, r := range analyzers.Rules {
		patterns = append(patterns, "./"+r.Name+"/...")
	}
	return patterns
}

func TestDefaultKinds(t *testing.T) {
	requireKinds(t, analysistest.Run(t, analysistest.TestData(), underTest(nil), defaultCases()...), false)
}

func TestStrictKinds(t *testing.T) {
	requireKinds(t, analysistest.Run(t, analysistest.TestData(), underTest(strict()), "./strict/..."), true)
}

func TestSettings(t *testing.T) {
	s, err := settings.Load(filepath.Join("testdata", "configured", "settings.yml"), catalog.Names())
	if err != nil {
		t.Fatal(err)
	}
	analysistest.Run(t, analysistest.TestData(), underTest(s), "./configured/...")
}

func strict() *settings.Settings {
	s := settings.Default()
	s.Strict = true
	return s
}

// underTest applies to each package the rule that its path names, so that one run covers many rules.
func underTest(s *settings.Settings) *analysis.Analyzer {
	rules := map[string]*analysis.Analyzer{}
	dispatcher := &analysis.Analyzer{Name: "undertest", Doc: "apply the rule that a case is about"}
	for _, a := range analyzers.New(s) {
		rules[a.Name], dispatcher.Requires = a, a.Requires
	}
	dispatcher.Run = func(pass *analysis.Pass) (any, error) {
		name, kind := subject(pass.Pkg.Path())
		if rules[name] == nil {
			return nil, fmt.Errorf("%s lies under no rule's directory", pass.Pkg.Path())
		}
		filtered := *pass
		filtered.Report = func(d analysis.Diagnostic) {
			if kind == "" || d.Category == kind {
				pass.Report(d)
			}
		}
		return rules[name].Run(&filtered)
	}
	return dispatcher
}

// subject returns the rule that a package tests and, for a strict case, the kind.
func subject(packagePath string) (rule, kind string) {
	switch dirs := strings.Split(packagePath, "/")[1:]; dirs[0] {
	case "strict":
		return dirs[1], dirs[2]
	case "configured":
		return dirs[1], ""
	default:
		return dirs[0], ""
	}
}

// requireKinds fails for each kind, strict or not as asked, that no case reports.
func requireKinds(t *testing.T, results []*analysistest.Result, strict bool) {
	t.Helper()
	reported := map[string]bool{}
	for _, result := range results {
		rule, _ := subject(result.Action.Package.PkgPath)
		for _, d := range result.Action.Diagnostics {
			reported[rule+"/"+d.Category] = true
		}
	}
	for _, r := range analyzers.Rules {
		for _, kind := range r.Kinds {
			if name := r.Name + "/" + kind.Name; kind.Strict == strict && !reported[name] {
				t.Errorf("no case reports %s", name)
			}
		}
	}
}
