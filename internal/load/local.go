package load

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"
)

// LocalModules returns the directories of the main module, or of the workspace's
// modules, and of their local replacements. It lists no package, and so is quick.
func LocalModules(ctx context.Context, c Config) ([]string, error) {
	env, err := c.env(ctx)
	if err != nil {
		return nil, err
	}
	var mains, replacements []string
	addReplacements := func(dir string, all []*modfile.Replace) {
		for _, r := range all {
			if r.New.Version == "" {
				replacements = append(replacements, resolve(dir, r.New.Path))
			}
		}
	}
	if work := readModFile(env.GOWORK, modfile.ParseWork); work != nil {
		for _, use := range work.Use {
			mains = append(mains, resolve(filepath.Dir(env.GOWORK), use.Path))
		}
		addReplacements(filepath.Dir(env.GOWORK), work.Replace)
	} else if env.GOMOD != "" && env.GOMOD != os.DevNull {
		mains = []string{filepath.Dir(env.GOMOD)}
	}
	for _, dir := range mains {
		if module := readModFile(filepath.Join(dir, "go.mod"), modfile.Parse); module != nil {
			addReplacements(dir, module.Replace)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(append(mains, replacements...)))), nil
}

// readModFile returns nil for a file that is absent or faulty, which the go command will name.
func readModFile[T modfile.File | modfile.WorkFile](name string, parse func(string, []byte, modfile.VersionFixer) (*T, error)) *T {
	if !filepath.IsAbs(name) {
		return nil
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil
	}
	file, _ := parse(name, data, nil)
	return file
}

func resolve(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
