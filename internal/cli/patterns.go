package cli

import "path/filepath"

// patterns returns the packages that a command line asks for, as the go command needs them named.
func (in *invocation) patterns(s *selection) []string {
	if len(s.patterns) == 0 {
		// There ./... names nothing.
		if exists(in.abs("go.work")) && !exists(in.abs("go.mod")) && in.Getenv("GOWORK") != "off" {
			return []string{"work"}
		}
		return []string{"./..."}
	}
	var patterns []string
	for _, pattern := range s.patterns {
		patterns = append(patterns, in.underRealRoot(pattern))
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
