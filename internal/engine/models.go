package engine

import (
	"regexp"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Model stands in for a library's function. It returns nil to have the call
// treated as one whose body is not read.
type Model func(*Invocation) *value.Value

// Table maps names to models. A key is "F" or "T.M", or several with spaces between.
type Table map[string]Model

// Library is what is known of one package. Its source is never read.
type Library struct {
	// Paths are its import paths, without a major version. One that ends in
	// "/..." also covers the packages below it.
	Paths []string
	// Acts holds the functions that can lead to a remote call, a wait or a
	// deadline, and Values those that only compute or configure.
	Acts, Values Table
	// Gates holds the functions that take a place in a semaphore, or test and set a flag.
	Gates Table
	// Variables give the first values of package-level variables.
	Variables Table
	// Exchanges are the types through which a web framework gives a handler its request.
	Exchanges []string
	// Rest, if set, is asked about every other function, and counts as acting.
	Rest Model
}

// Models is all that the engine knows of libraries.
type Models struct {
	libraries map[string]*Library

	// Watch names the struct types to look at when the task that built one ends.
	Watch map[ir.Symbol]func(c *Invocation, pointer *value.Value, handedOut bool)
	// RPC stands in for generated gRPC code, and Declared for a remote call that the settings name.
	RPC, Declared Model
	// Unresolved may recognise a call whose target is out of sight by its signature.
	Unresolved Model
	// Outcome returns the results of an operation that fails in some way, or succeeds.
	Outcome func(*Invocation, trace.Failures) *value.Value
	// Sentinel returns a library's error variable.
	Sentinel func(ir.Symbol) *value.Value
	// Probe makes up a request with a method and a body.
	Probe func(c *Invocation, method string) *value.Value
	// Receive makes up an inbound request for a handler whose server is out of sight.
	Receive        func(c *Invocation, handle func(request *value.Value))
	RequestContext func(c *Invocation, request *value.Value) *value.Value
	// TextFlags says what a constant string shows of the request that it goes into.
	TextFlags func(string) value.Flags
}

// Add makes a library known.
func (m *Models) Add(library Library) {
	for _, table := range []*Table{&library.Acts, &library.Values, &library.Gates, &library.Variables} {
		split := Table{}
		for names, model := range *table {
			for name := range strings.FieldsSeq(names) {
				split[name] = model
			}
		}
		*table = split
	}
	if m.libraries == nil {
		m.libraries = map[string]*Library{}
	}
	for _, path := range library.Paths {
		m.libraries[path] = &library
	}
}

var majorVersion = regexp.MustCompile(`[/.]v[0-9]+(/|$)`)

// Unversioned returns an import path without its major version.
func Unversioned(path string) string {
	if !strings.Contains(path, "/v") && !strings.Contains(path, ".v") {
		return path
	}
	return majorVersion.ReplaceAllString(strings.TrimPrefix(path, "vendor/"), "$1")
}

func (m *Models) library(path string) *Library {
	path = Unversioned(path)
	if library := m.libraries[path]; library != nil {
		return library
	}
	for ; path != ""; path = path[:max(strings.LastIndexByte(path, '/'), 0)] {
		if library := m.libraries[path+"/..."]; library != nil {
			return library
		}
	}
	return nil
}

// Summarised reports whether a dependency is read from source.
func (m *Models) Summarised(path string) bool { return !ir.Standard(path) && m.library(path) == nil }

func (m *Models) find(symbol ir.Symbol) (model Model, acts bool) {
	library := m.library(symbol.Package)
	if library == nil {
		return nil, false
	}
	if model := library.Values[symbol.Name]; model != nil {
		return model, false
	}
	if model := library.Gates[symbol.Name]; model != nil {
		return model, false
	}
	if model := library.Acts[symbol.Name]; model != nil {
		return model, true
	}
	return library.Rest, library.Rest != nil
}

func (m *Models) admits(symbol ir.Symbol) bool {
	library := m.library(symbol.Package)
	return library != nil && library.Gates[symbol.Name] != nil
}

func (m *Models) variable(symbol ir.Symbol) Model {
	if library := m.library(symbol.Package); library != nil {
		return library.Variables[symbol.Name]
	}
	return nil
}

// checksUnits reports whether a package's timeout fields are known to be plain durations.
func (m *Models) checksUnits(path string) bool {
	library := m.library(path)
	return library != nil && len(library.Acts) > 0
}
