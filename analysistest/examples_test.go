package analysistest

import (
	"go/format"
	"path"
	"strings"
	"testing"

	"github.com/resilvet/resilvet/analyzers"
)

// A bad example must break its own rule and no other, and a cure must break none.
func TestManualExamples(t *testing.T) {
	files := map[string]string{}
	for _, r := range analyzers.Rules {
		for name, text := range map[string]string{"bad": r.Bad, "good": r.Good, "cured": r.Cured} {
			if formatted, err := format.Source([]byte(text)); err != nil || string(formatted) != text {
				t.Errorf("the %s example of %s is not a formatted Go file (%v)", name, r.Name, err)
			}
			files[path.Join("manual", r.Name, name, "example.go")] = text
		}
	}
	diagnostics := diagnose(t, load(t, scratchModule(t, files), "./manual/..."), analyzers.New(nil)...)

	for _, r := range analyzers.Rules {
		dir := path.Join(module, "manual", r.Name)
		if len(diagnostics[dir+"/bad"]) == 0 {
			t.Errorf("the bad example of %s is not reported", r.Name)
		}
		for _, d := range diagnostics[dir+"/bad"] {
			if !strings.HasSuffix(d.Message, "("+r.Name+"/"+d.Category+")") {
				t.Errorf("the bad example of %s breaks another rule: %s", r.Name, d.Message)
			}
		}
		for _, name := range []string{"good", "cured"} {
			for _, d := range diagnostics[dir+"/"+name] {
				t.Errorf("the %s example of %s is reported: %s", name, r.Name, d.Message)
			}
		}
	}
}

func TestManualDescribesEveryKind(t *testing.T) {
	for _, r := range analyzers.Rules {
		if r.Text == "" {
			t.Errorf("%s has no text", r.Name)
		}
		for _, kind := range r.Kinds {
			if kind.Reported == "" || kind.Clean == "" || kind.Cure == "" {
				t.Errorf("%s/%s must say what is reported, what is clean and what cures it", r.Name, kind.Name)
			}
		}
	}
}
