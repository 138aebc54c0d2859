package load

import (
	"bytes"
	"go/types"
)

// API describes, with no positions, all of pkg that can bear on how its importers type-check.
func API(pkg *types.Package) []byte {
	var text bytes.Buffer
	text.WriteString(pkg.Name())
	describe := func(obj types.Object) { text.WriteString("\n" + types.ObjectString(obj, nil)) }
	for _, name := range pkg.Scope().Names() {
		switch obj := pkg.Scope().Lookup(name).(type) {
		case *types.TypeName:
			// Values of an unexported type can leave the package.
			describe(obj)
			if named, ok := obj.Type().(*types.Named); ok {
				for method := range named.Methods() {
					describe(method)
				}
			}
		case *types.Const:
			if obj.Exported() {
				describe(obj)
				text.WriteString(" = " + obj.Val().ExactString())
			}
		default:
			if obj.Exported() {
				describe(obj)
			}
		}
	}
	return text.Bytes()
}
