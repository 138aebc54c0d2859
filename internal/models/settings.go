package models

import (
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

// setting reads a field of a struct of settings that is passed by value, and so may be the zero value.
func setting(c *call, settings *val, typ ir.Symbol, name string, class ir.Class) *val {
	return settings.Map(func(each *val) *val {
		if each.IsNil() {
			return value.Zero
		}
		return c.Get(each, field(typ, name), class)
	})
}
