package driver

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/facts"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/settings"
)

func TestFactsGiveTheDriversOccurrences(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	directories := regexp.MustCompile(regexp.QuoteMeta("File:"+p.dir) + `\S*` + regexp.QuoteMeta(string(filepath.Separator)))
	occurrences := mustRun(t, Request{Dir: p.dir}).Occurrences
	want := directories.ReplaceAllString(fmt.Sprintf("%+v", occurrences), "File:")
	if len(occurrences) < 2 {
		t.Errorf("too few occurrences to compare: %s", want)
	}

	env := slices.Concat(os.Environ(), complete(Request{}).Env, []string{"CGO_ENABLED=0"})
	loaded, err := packages.Load(&packages.Config{Dir: p.dir, Env: env, Mode: packages.LoadAllSyntax | packages.NeedModule}, "./...")
	must(t, err)
	for _, reach := range []facts.Reach{facts.Direct, facts.Transitive} {
		shared := facts.New(analyzers.Rules, settings.Default(), reach)
		graph, err := checker.Analyze([]*analysis.Analyzer{shared}, loaded, &checker.Options{SanityCheck: true})
		must(t, err)
		var all []finding.Occurrence
		for _, action := range graph.Roots {
			must(t, action.Err)
			all = append(all, action.Result.(*facts.Result).Occurrences...)
		}
		slices.SortStableFunc(all, finding.Compare)
		if got := fmt.Sprintf("%+v", all); got != want {
			t.Errorf("reach %d:\n got %s\nwant %s", reach, got, want)
		}
	}
}
