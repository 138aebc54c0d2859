package load

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// listFiles writes a module and lists it. A file with no content is left out.
func listFiles(t *testing.T, files map[string]string) (dir string, graph *Graph) {
	dir, tree := t.TempDir(), fstest.MapFS{}
	for name, content := range files {
		if content != "" {
			tree[name] = &fstest.MapFile{Data: []byte(content)}
		}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	graph, err := List(t.Context(), Config{Dir: dir}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return dir, graph
}

func describeOwn(g *Graph) (lines []string) {
	for _, p := range g.Packages {
		if p.Own {
			lines = append(lines, fmt.Sprint(p.Path, p.Dir, p.Files, slices.Sorted(maps.Keys(p.Imports))))
		}
	}
	return slices.Sorted(slices.Values(lines))
}

func TestGraphOfACopyIsWhatTheGoCommandLists(t *testing.T) {
	original := map[string]string{
		"go.mod":      "module m\ngo 1.22\n",
		"a/a.go":      "package a\nimport (_ \"errors\"; _ \"m/b\")\n",
		"a/more.go":   "package a\nimport _ \"unicode\"\n",
		"a/a_test.go": "package a\n",
		"b/b.go":      "package b\n",
	}
	dir, graph := listFiles(t, original)
	for name, c := range map[string]struct {
		changes map[string]string
		derived bool
	}{
		"a body":                     {map[string]string{"b/b.go": "package b\nfunc F() {}\n"}, true},
		"a test":                     {map[string]string{"a/a_test.go": "package a\nimport _ \"io\"\n"}, true},
		"a file fewer":               {map[string]string{"a/more.go": ""}, true},
		"a package fewer":            {map[string]string{"a/a.go": "package a\n", "b/b.go": ""}, true},
		"an imported package absent": {map[string]string{"b/b.go": ""}, false},
		"a further import":           {map[string]string{"b/b.go": "package b\nimport _ \"errors\"\n"}, false},
		"a further file":             {map[string]string{"b/more.go": "package b\n"}, false},
		"a build constraint":         {map[string]string{"a/more.go": "//go:build never\n\n" + original["a/more.go"]}, false},
		"go.mod":                     {map[string]string{"go.mod": "module m\ngo 1.21\n"}, false},
	} {
		t.Run(name, func(t *testing.T) {
			files := maps.Clone(original)
			maps.Copy(files, c.changes)
			other, want := listFiles(t, files)
			described := Copy{Path: func(path string) string { return strings.Replace(path, dir, other, 1) }}
			for name, content := range c.changes {
				if content != "" {
					described.Differing = append(described.Differing, filepath.Join(dir, name))
				}
			}
			switch got := graph.of(described); {
			case c.derived != (got != nil):
				t.Errorf("derived: got %t", got != nil)
			case c.derived && !slices.Equal(describeOwn(got), describeOwn(want)):
				t.Errorf("got %q, want %q", describeOwn(got), describeOwn(want))
			}
		})
	}
}
