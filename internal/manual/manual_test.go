package manual

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/resilvet/resilvet/internal/catalog"
)

var update = flag.Bool("update", false, "rewrite docs/rules")

func TestPagesAreCurrent(t *testing.T) {
	dir := filepath.Join("..", "..", "docs", "rules")
	pages := map[string]string{"README.md": Index(catalog.Rules())}
	for _, r := range catalog.Rules() {
		pages[r.Name+".md"] = Markdown(r)
	}
	for name, want := range pages {
		if *update {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(want), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
			t.Errorf("docs/rules/%s is out of date: run go generate ./internal/manual", name)
		}
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if pages[entry.Name()] == "" {
			t.Errorf("docs/rules/%s describes no rule: delete it", entry.Name())
		}
	}
}

func TestTextHasKindsExamplesAndSuppression(t *testing.T) {
	for _, r := range catalog.Rules() {
		wanted := []string{r.Title, "Before:", "After:", r.Name + ": off"}
		for _, kind := range r.Kinds {
			wanted = append(wanted, r.Name+"/"+kind.Name)
		}
		text := strings.Join(strings.Fields(Text(r)), " ")
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("explain %s lacks %q", r.Name, want)
			}
		}
	}
}
