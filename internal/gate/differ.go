package gate

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
)

// moduleFiles are those that tell the go command what the modules are.
var moduleFiles = []string{"go.mod", "go.sum", "go.work", "modules.txt"}

// compare notes an entry of the base that the go command reads, unless the working tree has the same.
func (t *Tree) compare(entry treeEntry, content []byte) {
	name := filepath.Join(t.Root, entry.name)
	var now []byte
	var err error
	switch {
	case entry.mode == modeSymlink:
		var target string
		target, err = os.Readlink(name)
		now = []byte(target)
	case filepath.Ext(name) == ".go" || slices.Contains(moduleFiles, filepath.Base(name)):
		now, err = os.ReadFile(name)
	default:
		return
	}
	if err != nil || !bytes.Equal(now, content) {
		t.Differing = append(t.Differing, name)
	}
}

// noteAddedModules notes the module files that only the working tree has.
func (t *Tree) noteAddedModules(ctx context.Context) error {
	args := []string{"ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"}
	for _, name := range moduleFiles {
		args = append(args, ":(glob)**/"+name)
	}
	listing, err := git(ctx, t.Root, args...)
	for _, name := range records(listing) {
		if _, err := t.files.Lstat(filepath.FromSlash(name)); err != nil {
			t.Differing = append(t.Differing, filepath.Join(t.Root, name))
		}
	}
	return err
}
