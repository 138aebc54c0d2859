package lower

import (
	"cmp"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
)

// Type summarises a named type. It returns nil for one with no methods to call.
func Type(name *types.TypeName) *ir.Type {
	named, ok := name.Type().(*types.Named)
	if !ok || types.IsInterface(named) {
		return nil
	}
	var summary ir.Type
	for selection := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		function := selection.Obj().(*types.Func)
		method := ir.Method{Name: function.Name()}
		var holder types.Type = named
		for _, index := range selection.Index()[:len(selection.Index())-1] {
			field := structOf(holder).Field(index)
			_, pointer := field.Type().Underlying().(*types.Pointer)
			method.Path = append(method.Path, ir.Embedding{
				Field:    fieldName(holder, index),
				Indirect: pointer || types.IsInterface(field.Type()),
			})
			holder = field.Type()
		}
		if !types.IsInterface(holder) {
			method.Func = symbolOf(function)
			_, pointer := types.Unalias(function.Signature().Recv().Type()).(*types.Pointer)
			method.ByValue = !pointer
		}
		summary.Methods = append(summary.Methods, method)
	}
	if len(summary.Methods) == 0 {
		return nil
	}
	return &summary
}

func symbolOf(obj types.Object) ir.Symbol {
	symbol := ir.Symbol{Name: obj.Name()}
	if obj.Pkg() != nil {
		symbol.Package = obj.Pkg().Path()
	}
	if function, ok := obj.(*types.Func); ok {
		if receiver := function.Signature().Recv(); receiver != nil {
			symbol.Name = typeSymbol(receiver.Type()).Name + "." + symbol.Name
		}
	}
	return symbol
}

// typeSymbol names t, or what t points to. An unnamed interface is named by its methods.
func typeSymbol(t types.Type) ir.Symbol {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		if _, named := types.Unalias(t.Elem()).(*types.Named); named {
			return typeSymbol(t.Elem())
		}
	case *types.Named:
		return symbolOf(t.Obj())
	case *types.Basic:
		// SSA has one instance for byte and uint8, spelt as it first met it.
		return ir.Symbol{Name: types.Typ[t.Kind()].Name()}
	case *types.Interface:
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name())
		}
		return ir.Symbol{Name: "interface{" + strings.Join(methods, ";") + "}"}
	}
	return ir.Symbol{}
}

func pointee(t types.Type) types.Type {
	if pointer, ok := coreOf(t).(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// coreOf is Underlying, but sees through a type parameter with one underlying type.
func coreOf(t types.Type) types.Type {
	parameter, ok := types.Unalias(t).(*types.TypeParam)
	if !ok {
		return t.Underlying()
	}
	constraint := parameter.Underlying().(*types.Interface)
	for embedded := range constraint.EmbeddedTypes() {
		if union, ok := embedded.(*types.Union); ok {
			embedded = union.Term(0).Type()
		}
		if !types.IsInterface(embedded) {
			return embedded.Underlying()
		}
	}
	return constraint
}

func structOf(t types.Type) *types.Struct {
	structure, _ := coreOf(pointee(t)).(*types.Struct)
	return structure
}

func fieldName(holder types.Type, index int) string {
	structure := structOf(holder)
	if structure == nil {
		return "..?"
	}
	return typeSymbol(holder).String() + "." + structure.Field(index).Name()
}

var namedClasses = map[ir.Symbol]ir.Class{
	{Package: "time", Name: "Duration"}:           ir.Duration,
	{Package: "context", Name: "Context"}:         ir.Context,
	{Package: "net/http", Name: "ResponseWriter"}: ir.Writer,
	{Name: "error"}: ir.Error,
}

func classOf(t types.Type) ir.Class {
	t = types.Unalias(t)
	if named, ok := t.(*types.Named); ok {
		if class, ok := namedClasses[symbolOf(named.Obj())]; ok {
			return class
		}
	}
	switch core := t.Underlying().(type) {
	case *types.Basic:
		switch info := core.Info(); {
		case info&types.IsBoolean != 0:
			return ir.Bool
		case info&types.IsInteger != 0:
			return ir.Int
		case info&types.IsFloat != 0:
			return ir.Float
		case info&types.IsString != 0:
			return ir.String
		}
	case *types.Pointer:
		if _, named := types.Unalias(core.Elem()).(*types.Named); named {
			switch typeSymbol(core) {
			case ir.Symbol{Package: "net/http", Name: "Request"}:
				return ir.Request
			case ir.Symbol{Package: "net/http", Name: "Response"}:
				return ir.Response
			}
		}
		return ir.Pointer
	case *types.Signature:
		return ir.Function
	case *types.Struct, *types.Array:
		return ir.Struct
	case *types.Interface:
		if core.NumMethods() == 0 {
			return ir.Any
		}
		return ir.Interface
	case *types.Slice:
		return ir.Slice
	case *types.Map:
		return ir.Map
	case *types.Chan:
		return ir.Chan
	}
	return ir.Other
}

func classesOf(tuple *types.Tuple) []ir.Class {
	var classes []ir.Class
	for variable := range tuple.Variables() {
		classes = append(classes, classOf(variable.Type()))
	}
	return classes
}

// keyDepth is how many structs deep a key is looked for: a batch holds events, and each has its own.
const keyDepth = 2

// hasKeyField reports whether t is a struct, or a list of them, with a field or tag that names an idempotency key.
func hasKeyField(t types.Type, depth int) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		t = list.Elem()
	}
	structure := structOf(t)
	for i := 0; structure != nil && i < structure.NumFields(); i++ {
		field := structure.Field(i)
		tag, _, _ := strings.Cut(reflect.StructTag(structure.Tag(i)).Get("json"), ",")
		if ir.KeyField(tag) || ir.KeyField(field.Name()) || ir.NamesEvent(cmp.Or(tag, field.Name())) {
			return true
		}
		if _, isList := field.Type().Underlying().(*types.Slice); (isList || field.Embedded()) && depth > 1 && hasKeyField(field.Type(), depth-1) {
			return true
		}
	}
	return false
}

const grpcPackage = "google.golang.org/grpc"

// rpcOf recognises generated gRPC code by its signature.
func rpcOf(function *types.Func) ir.RPC {
	signature := function.Signature()
	params, results := signature.Params(), signature.Results()
	if params.Len() == 0 || function.Pkg() == nil || function.Pkg().Path() == grpcPackage {
		return ir.NoRPC
	}
	fromGRPC := func(t types.Type, names ...string) bool {
		symbol := typeSymbol(t)
		return symbol.Package == grpcPackage && slices.Contains(names, symbol.Name)
	}
	first, name := params.At(0).Type(), function.Name()
	switch {
	case signature.Recv() == nil && params.Len() == 1 && results.Len() == 1:
		if strings.HasPrefix(name, "New") && types.IsInterface(results.At(0).Type()) &&
			fromGRPC(first, "ClientConnInterface", "ClientConn") && hasRPCMethod(results.At(0).Type()) {
			return ir.NewStub
		}
	case signature.Recv() == nil && params.Len() == 2:
		if strings.HasPrefix(name, "Register") && strings.HasSuffix(name, "Server") && fromGRPC(first, "ServiceRegistrar", "Server") {
			return ir.RegisterService
		}
	case signature.Recv() != nil && signature.Variadic() && results.Len() == 2 && classOf(first) == ir.Context:
		options, ok := params.At(params.Len() - 1).Type().(*types.Slice)
		if !ok || !fromGRPC(options.Elem(), "CallOption") {
			break
		}
		if types.IsInterface(results.At(0).Type()) {
			return ir.StreamRPC
		}
		return ir.UnaryRPC
	}
	return ir.NoRPC
}

func hasRPCMethod(t types.Type) bool {
	for method := range t.Underlying().(*types.Interface).Methods() {
		if rpcOf(method) != ir.NoRPC {
			return true
		}
	}
	return false
}
