package load

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func TestLocalModules(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{
		"go.work":  {Data: []byte("go 1.22\nuse ./a\nuse ./b\nreplace example.com/d => ./d\n")},
		"a/go.mod": {Data: []byte("module a\nreplace example.com/c => ../c\nreplace example.com/e => example.com/f v1.0.0\n")},
		"b/go.mod": {Data: []byte("module b\n")},
	}); err != nil {
		t.Fatal(err)
	}
	for work, want := range map[string][]string{filepath.Join(root, "go.work"): {"a", "b", "c", "d"}, "off": {"a", "c"}} {
		got, err := LocalModules(t.Context(), Config{Dir: filepath.Join(root, "a"), Env: []string{"GOWORK=" + work}})
		for i, name := range want {
			want[i] = filepath.Join(root, name)
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("GOWORK=%s: got %v, %v; want %v", work, got, err, want)
		}
	}
}
