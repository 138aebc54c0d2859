package gate

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

// Tree is a copy of a Base in a temporary directory.
type Tree struct {
	Base
	// Env is what the go command needs added to its environment there.
	Env []string
	// Differing holds, by their paths in the working tree, the base's Go files and
	// links that have changed or gone, and the module files that are not the same.
	Differing []string

	temp string
	// files confines writes to the copy, whatever links the commit holds.
	files *os.Root
	// modules holds the path of each go.mod in the copy, from its top.
	modules []string
	// made is the directory that was last made sure of.
	made string
}

// Lay copies the base, ready for the go command to run in the counterpart of dir.
func (b Base) Lay(ctx context.Context, dir string) (*Tree, error) {
	temp, err := os.MkdirTemp("", "resilvet-base-")
	if err != nil {
		return nil, err
	}
	t := &Tree{Base: b, temp: temp}
	if err := t.fill(ctx, dir); err != nil {
		return nil, errors.Join(err, t.Close())
	}
	return t, nil
}

func (t *Tree) fill(ctx context.Context, dir string) (err error) {
	if err := os.Mkdir(t.top(), 0o777); err != nil {
		return err
	}
	if t.files, err = os.OpenRoot(t.top()); err != nil {
		return err
	}
	defer t.files.Close()
	if err := t.export(ctx, ".", t.Commit); err != nil {
		return err
	}
	if err := t.noteAddedModules(ctx); err != nil {
		return err
	}
	if err := t.copyIgnored(ctx); err != nil {
		return err
	}
	for _, name := range t.modules {
		if err := t.relocateModule(name); err != nil {
			return err
		}
	}
	return t.relocateWorkspace(ctx, dir)
}

// Close removes the copy.
func (t *Tree) Close() error { return os.RemoveAll(t.temp) }

func (t *Tree) top() string { return filepath.Join(t.temp, "tree") }

// Path returns the counterpart of an absolute path. One outside the repository is its own.
func (t *Tree) Path(path string) string {
	if relative, inside := within(t.Root, path); inside {
		return filepath.Join(t.top(), relative)
	}
	return path
}

// Holds reports whether an absolute path lies in the copy.
func (t *Tree) Holds(path string) bool {
	_, inside := within(t.top(), path)
	return inside
}

func within(dir, path string) (relative string, inside bool) {
	relative, err := filepath.Rel(dir, path)
	return relative, err == nil && filepath.IsLocal(relative)
}
