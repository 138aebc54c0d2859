package facts

import (
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/ir"
)

type origin int

const (
	standard origin = iota
	dependency
	own
)

// originOf tells whose code a package is. go vet gives a locally replaced module
// the version that it replaces, so only the directory shows that it is the user's.
func originOf(pass *analysis.Pass, files *Files) origin {
	path, module := pass.Pkg.Path(), pass.Module
	if module == nil || module.Path == "" {
		if ir.Standard(path) && path != "command-line-arguments" {
			return standard
		}
		return own
	}
	if module.Version == "" {
		return own
	}
	for _, file := range pass.Files {
		dir := filepath.ToSlash(filepath.Dir(files.position(file.Package).Filename))
		if strings.Contains(dir, "@v") || strings.HasSuffix(dir, "/vendor/"+path) {
			return dependency
		}
	}
	return own
}
