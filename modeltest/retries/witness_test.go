package retries

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/resilvet/resilvet/internal/modelcheck"
)

// The witness module shows that each flawed program does harm and each cured one does not. The analyzer must tell them apart.
func TestWitnesses(t *testing.T) {
	flawed, err := filepath.Glob("../../witness/*/flawed")
	if err != nil || len(flawed) == 0 {
		t.Fatalf("no witnesses: %v", err)
	}
	for _, dir := range flawed {
		rule := filepath.Base(filepath.Dir(dir))
		t.Run(rule, func(t *testing.T) {
			kinds := modelcheck.Analyse(t, dir).Kinds()
			if !slices.ContainsFunc(kinds, func(kind string) bool { return strings.HasPrefix(kind, rule+"/") }) {
				t.Errorf("flawed: got %q, and nothing of %s", kinds, rule)
			}
			cured := modelcheck.Strict(t, filepath.Join(dir, "../cured"))
			if cured.Want(t); len(cured.Calls) == 0 {
				t.Error("cured: the analyzer saw no remote call")
			}
		})
	}
}
