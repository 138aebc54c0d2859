package cli

import (
	"os"
	"path/filepath"
	"slices"
)

// patterns returns the packages that a command line asks for, as the go command needs them named.
func (in *invocation) patterns(s *selection) []string {
	patterns := slices.Clone(s.patterns)
	if len(patterns) == 0 {
		patterns = []string{"./..."}
	}
	for i, pattern := range patterns {
		// To the go command, ./... names nothing at the top of a workspace.
		if pattern == "./..." && exists(in.abs("go.work")) && !exists(in.abs("go.mod")) && in.Getenv("GOWORK") != "off" {
			pattern = "work"
		}
		patterns[i] = in.underRealRoot(pattern)
	}
	return patterns
}

// underRealRoot respells an absolute path that enters the project through a
// symbolic link, which the go command would take to lie outside it.
func (in *invocation) underRealRoot(path string) string {
	if !filepath.IsAbs(path) {
		return path
	}
	path = filepath.Clean(path)
	for above, below := path, ""; above != below; above, below = filepath.Dir(above), above {
		if real, _ := filepath.EvalSymlinks(above); real == in.paths.Root || real == in.Dir {
			return filepath.Join(real, path[len(above):])
		}
	}
	return path
}

// projectRoot returns the repository that holds dir, or else its workspace or module.
func projectRoot(dir string) string {
	for _, marker := range []string{".git", "go.work", "go.mod"} {
		for above, below := dir, ""; above != below; above, below = filepath.Dir(above), above {
			if exists(filepath.Join(above, marker)) {
				return above
			}
		}
	}
	return dir
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// abs resolves a path from the command line.
func (in *invocation) abs(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(in.Dir, path)
}
