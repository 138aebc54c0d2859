package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	const returning, storing = "Duration DurationP Int IntP Int64 Uint Float64", "DurationVar DurationVarP IntVar IntVarP Int64Var UintVar Float64Var"
	All.Add(engine.Library{Paths: []string{"flag", "github.com/spf13/pflag"}, Values: table{
		returning + methodsOf("FlagSet", returning): func(c *call) *val {
			variable := c.New(ir.Symbol{})
			c.Store(variable, flagValue(c))
			return variable
		},
		storing + methodsOf("FlagSet", storing): func(c *call) *val {
			c.Store(c.Param(ir.Pointer), flagValue(c))
			return value.Zero
		},
	}})
}

// flagValue returns the default of a flag, which stands before its usage text.
// A default of zero is there to be overridden, and says nothing.
func flagValue(c *call) *val {
	v := c.Arg(len(c.Args) - 2).Copy()
	if lo, _, known := v.Range(); !known || lo <= 0 {
		v = value.Unknown(0)
	}
	v.Flags |= value.Configured
	if name := c.Param(ir.String); name != nil {
		v.Text = "-" + name.Pattern()
	}
	return v
}
