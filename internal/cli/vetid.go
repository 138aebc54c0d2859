package cli

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/settings"
)

// printBuildID adds the settings to the tool's identity, which keys go vet's cache. The go
// command asks once for all packages, so where each takes the nearest file, every file counts.
func (in *invocation) printBuildID(ctx context.Context, dir string, s *settings.Settings, nearest bool) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	binary, err := os.Open(self)
	if err != nil {
		return err
	}
	defer binary.Close()
	id := sha256.New()
	if _, err := io.Copy(id, binary); err != nil {
		return err
	}
	fmt.Fprintln(id, s.Digest(), s.Dir)
	if nearest {
		modules, err := load.LocalModules(ctx, load.Config{Dir: dir})
		if err != nil {
			return err
		}
		for _, file := range settingsFiles(modules) {
			loaded, err := settings.Load(file, catalog.Names())
			fmt.Fprintln(id, file, loaded.Digest(), err) // the packages that take a bad file report it
		}
	}
	_, err = fmt.Fprintf(in.Stdout, "resilvet version devel buildID=%x\n", id.Sum(nil))
	return err
}

// settingsFiles returns those that apply to some directory at or below one of roots.
func settingsFiles(roots []string) (files []string) {
	add := func(dir string) {
		if file := settings.Find(dir); file != "" {
			files = append(files, file)
		}
	}
	for _, root := range roots {
		add(root)
		// The go command cannot vet what cannot be read either.
		_ = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules"):
				return fs.SkipDir
			case strings.HasPrefix(entry.Name(), ".resilvet."):
				add(filepath.Dir(filepath.Join(root, path)))
			}
			return nil
		})
	}
	slices.Sort(files)
	return slices.Compact(files)
}
