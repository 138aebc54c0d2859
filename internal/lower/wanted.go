package lower

import (
	"go/types"
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
)

// Wanted reports whether a dependency's function or variable gets a summary.
// It judges by the signature alone, so that no body is read to decide.
func Wanted(obj types.Object) bool {
	function, ok := obj.(*types.Func)
	if !ok {
		class := classOf(obj.Type())
		return class == ir.Error || carries(obj.Type(), false, holdDepth)
	}
	signature := function.Signature()
	if rpcOf(function) != ir.NoRPC {
		return false
	}
	params, results := classesOf(signature.Params()), classesOf(signature.Results())
	if slices.Contains(results, ir.Error) && dials(obj.Pkg()) {
		return true
	}
	if len(results) == 1 && results[0] == ir.Bool && (slices.Contains(params, ir.Error) || dials(obj.Pkg())) {
		return true
	}
	if receiver := signature.Recv(); receiver != nil && carries(receiver.Type(), false, holdDepth) {
		return true
	}
	return carriedBy(signature.Params(), false) || carriedBy(signature.Results(), false)
}

func dials(pkg *types.Package) bool {
	return slices.ContainsFunc(pkg.Imports(), func(imported *types.Package) bool {
		switch imported.Path() {
		case "net/http", "crypto/tls", "database/sql", grpcPackage:
			return true
		}
		return false
	})
}

// holdDepth is how many structs deep a client or a duration is looked for.
const holdDepth = 3

func carriedBy(tuple *types.Tuple, own bool) bool {
	for variable := range tuple.Variables() {
		if carries(variable.Type(), own, holdDepth) {
			return true
		}
	}
	return false
}

// carries reports whether a value of type t can hold something that the rules
// ask about. In the user's own code any interface can.
func carries(t types.Type, own bool, depth int) bool {
	switch classOf(t) {
	case ir.Duration, ir.Context, ir.Function, ir.Request, ir.Response:
		return true
	case ir.Error, ir.Writer:
		return false
	}
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		switch path := named.Obj().Pkg().Path(); path {
		case "net/http", "net", "math/rand", "math/rand/v2", "database/sql":
			return named.Obj().Name() != "IP" && named.Obj().Name() != "IPNet"
		case "time":
			return named.Obj().Name() == "Timer" || named.Obj().Name() == "Ticker"
		case "sync", "sync/atomic", "reflect", "regexp", "log", "log/slog", "crypto/tls", "crypto/x509", "net/url",
			"text/template", "html/template", "google.golang.org/protobuf/internal/impl":
			return false
		}
	}
	if depth == 0 {
		return false
	}
	switch core := t.Underlying().(type) {
	case *types.Pointer:
		if classOf(core.Elem()) == ir.Struct {
			return carries(core.Elem(), own, depth)
		}
		return carries(core.Elem(), own, depth-1)
	case *types.Slice:
		return carries(core.Elem(), own, depth-1)
	case *types.Map:
		return carries(core.Elem(), own, depth-1)
	case *types.Chan:
		return typeSymbol(core.Elem()) == ir.Symbol{Package: "time", Name: "Time"}
	case *types.Struct:
		for field := range core.Fields() {
			if carries(field.Type(), own, depth-1) {
				return true
			}
		}
	case *types.Interface:
		for method := range core.Methods() {
			if own || sendsOrWaits(method.Signature()) {
				return true
			}
		}
	}
	return false
}

func sendsOrWaits(signature *types.Signature) bool {
	return slices.ContainsFunc(append(classesOf(signature.Params()), classesOf(signature.Results())...), func(class ir.Class) bool {
		return class == ir.Request || class == ir.Context || class == ir.Duration
	})
}
