// Package load finds packages with the go command and type-checks them from
// source. It compiles nothing and runs no cgo.
package load

import (
	"path/filepath"
	"slices"
)

// Package is what the go command knows of one package.
type Package struct {
	// ID differs from Path for a package that is rebuilt for a test.
	ID, Path  string
	Name, Dir string
	// Files are base names, in order.
	Files []string
	// Imports is keyed by the path as written in source.
	Imports map[string]*Package
	// GoVersion is the language version, as in go1.22; empty means the newest.
	GoVersion string
	// Release names the immutable module or Go release that holds Files, if one does.
	Release string
	// Named is set for what the command line asks about, and Own for all of the user's code.
	Named, Own bool
	// Only, if set, holds the files that the command line names in place of the package.
	Only          []string
	Standard, Cgo bool
	// Problem is the go command's complaint about the package.
	Problem string
}

// Graph is the named packages and all that they import.
type Graph struct {
	// Packages holds each package after its imports.
	Packages []*Package
	// Toolchain and Arch are the go command's GOVERSION and GOARCH.
	Toolchain, Arch string
	tests           bool
}

// Filename returns the absolute path of one of p's files.
func (p *Package) Filename(base string) string { return filepath.Join(p.Dir, base) }

// Asks reports whether the command line asks about one of p's files.
func (p *Package) Asks(base string) bool {
	return p.Named && (p.Only == nil || slices.Contains(p.Only, base))
}
