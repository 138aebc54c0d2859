// Package ir defines summaries: function bodies reduced to the steps that the
// engine follows. A summary holds symbol names, never types or token.Pos, so it
// can be stored as a fact or in the cache and read without the source.
package ir

import "github.com/resilvet/resilvet/internal/directive"

// Symbol names a package-level object. Name is "F" for a function, variable or
// type, and "T.M" for a method, whatever its receiver's form.
type Symbol struct{ Package, Name string }

func (s Symbol) String() string { return s.Package + "." + s.Name }

// Library is the one lookup through which the engine reads other packages.
// Every method returns nil for what has no summary, and is safe for concurrent use.
type Library interface {
	// Package returns a package of the user's own code. Only the one being
	// analysed has Funcs and Types, so that a driver knows which symbols were read.
	Package(path string) *Package
	// Func returns a function, a method, or the initialiser of a variable.
	Func(Symbol) *Func
	Type(Symbol) *Type
}

// Package is the summary of one package.
type Package struct {
	Path, Name string
	// Own is set for the user's code, as opposed to a dependency.
	Own bool
	// Funcs holds functions, methods and variable initialisers by Symbol.Name.
	Funcs map[string]*Func
	Types map[string]*Type

	// The rest is filled for the user's code only.

	Imports []string
	// Testing is set for a package that helps tests, as its imports of "testing" show.
	Testing bool
	// TestHooks holds the base names of the files that import a test library, unless tests are checked.
	TestHooks map[string]bool
	// Generated holds the base names of generated files.
	Generated  map[string]bool
	Directives []directive.Directive
	// Writers lists, for each field or variable, the functions that set it.
	Writers map[string][]string
	// Carrying holds the fields that are given a client, a duration, a context or a func.
	Carrying map[string]bool
	// Mutated holds the fields that change after their struct is built.
	Mutated map[string]Mutation
	// Bindings are the concrete types that the package converts to interfaces.
	Bindings []Binding
}

// Mutation says who can change a field of an existing struct.
type Mutation uint8

const (
	// ByOption is a function or closure that is given the struct.
	ByOption Mutation = 1 << iota
	// ByMethod is a method, which may run at any time.
	ByMethod
)

// Binding records that a value of Type was converted to Interface.
type Binding struct {
	Interface, Type Symbol
	// Func and File enclose the conversion.
	Func, File   string
	Line, Column int32
}

// Type is the method set of a named type and of the pointer to it.
type Type struct{ Methods []Method }

// Method says how to call a method on a value of some Type.
type Method struct {
	Name string
	// Path is the embedded fields between the value and the receiver.
	Path []Embedding
	// Func is empty when the method comes from an embedded interface.
	Func Symbol
	// ByValue is set when the receiver is not a pointer.
	ByValue bool
}

// Embedding is one embedded field. Indirect ones hold a pointer or an interface.
type Embedding struct {
	Field    string
	Indirect bool
}

// Checks reports whether faults are reported in a file.
func (p *Package) Checks(file string, generated bool) bool {
	return !p.TestHooks[file] && (generated || !p.Generated[file])
}
