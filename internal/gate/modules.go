package gate

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"golang.org/x/mod/modfile"
)

// relocate returns what a path, written in the working tree's file, must say in that file's copy.
func (t *Tree) relocate(file, path string) string {
	if filepath.IsAbs(path) {
		return t.Path(path)
	}
	target := filepath.Join(filepath.Dir(file), path)
	if t.Holds(t.Path(file)) && t.Holds(t.Path(target)) {
		return path
	}
	return t.Path(target)
}

// relocateModule keeps a go.mod's replacements that leave the repository pointing where they did.
func (t *Tree) relocateModule(name string) error {
	if _, err := t.files.Stat(filepath.Join(filepath.Dir(name), "vendor", "modules.txt")); err == nil {
		return nil // the go command reads vendor, and wants go.mod to agree with it
	}
	data, err := t.files.ReadFile(name)
	if err != nil {
		return err
	}
	module, err := modfile.Parse(name, data, nil)
	if err != nil {
		return nil // test data, or a fault that the go command will name
	}
	t.relocateReplacements(filepath.Join(t.Root, name), module.Replace)
	return t.files.WriteFile(name, modfile.Format(module.Syntax), 0o666)
}

func (t *Tree) relocateReplacements(file string, replacements []*modfile.Replace) {
	for _, r := range replacements {
		if r.New.Version == "" {
			setPath(r.Syntax, t.relocate(file, r.New.Path))
		}
	}
}

// setPath replaces the directory that ends a use or replace line.
func setPath(line *modfile.Line, path string) {
	line.Token[len(line.Token)-1] = modfile.AutoQuote(path)
}

// relocateWorkspace gives the copy the workspace that dir is in. Its go.work is
// often not committed, or lies above the repository.
func (t *Tree) relocateWorkspace(ctx context.Context, dir string) error {
	cmd := exec.CommandContext(ctx, "go", "env", "GOWORK")
	cmd.Dir = dir
	file, err := outputOf(cmd)
	if err != nil || file == "" || file == "off" {
		return err
	}
	copied := t.Path(file)
	data, err := os.ReadFile(copied)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = os.ReadFile(file)
	}
	if err != nil {
		return err
	}
	work, err := modfile.ParseWork(file, data, nil)
	if err != nil {
		return err
	}
	t.relocateReplacements(file, work.Replace)
	for _, use := range work.Use {
		path := t.relocate(file, use.Path)
		setPath(use.Syntax, path)
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(copied), path)
		}
		if _, err := os.Stat(filepath.Join(path, "go.mod")); err != nil {
			if err := work.DropUse(use.Path); err != nil { // the change adds this module
				return err
			}
		}
	}
	work.Cleanup()
	name, inside := within(t.Root, file)
	if !inside {
		name = "resilvet.work"
	}
	t.Env = []string{"GOWORK=" + filepath.Join(t.top(), name)}
	if sums, err := os.ReadFile(file + ".sum"); err == nil && !inside {
		if err := t.files.WriteFile(name+".sum", sums, 0o666); err != nil {
			return err
		}
	}
	return t.place(treeEntry{name: name}, modfile.Format(work.Syntax))
}
