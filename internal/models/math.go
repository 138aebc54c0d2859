package models

import (
	"go/token"
	"math"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/value"
)

const plus = token.ADD

func init() {
	All.Add(engine.Library{Paths: []string{"math"}, Values: table{
		"Pow":   func(c *call) *val { return power(c.Arg(0), c.Arg(1)) },
		"Exp2":  func(c *call) *val { return power(value.Number(2), c.Arg(0)) },
		"Exp":   func(c *call) *val { return power(value.Number(math.E), c.Arg(0)) },
		"Ldexp": func(c *call) *val { return multiply(c.Arg(0), power(value.Number(2), c.Arg(1))) },
		"Min":   func(c *call) *val { return value.Extreme(c.Arg(0), c.Arg(1), false) },
		"Max":   func(c *call) *val { return value.Extreme(c.Arg(0), c.Arg(1), true) },
		"Floor": rising(math.Floor),
		"Ceil":  rising(math.Ceil),
		"Round": rising(math.Round),
		"Trunc": rising(math.Trunc),
		"Sqrt":  rising(math.Sqrt),
	}})
	All.Add(engine.Library{Paths: []string{"cmp"}, Values: table{"Or": firstSet}})
	All.Add(engine.Library{Paths: []string{"maps", "golang.org/x/exp/maps"}, Values: table{"Copy": copyEntries}})
	All.Add(engine.Library{Paths: []string{"slices", "golang.org/x/exp/slices"}, Values: table{
		"Clone Clip":          argument(0),
		"Chunk":               func(c *call) *val { return value.Unknown(c.Flags(c.Args...) &^ value.Input) },
		"Contains":            contains,
		"All Values Backward": walk,
		"Concat": func(c *call) *val {
			lists, _ := c.Elements(c.Arg(0))
			joined := value.Zero
			for _, list := range lists {
				joined = c.Append(joined, list)
			}
			return joined
		},
	}})
}

func copyEntries(c *call) *val {
	for key, entry := range c.Contents(c.Arg(1)).Members {
		c.Set(c.Arg(0), key, entry)
	}
	return nil
}

func power(base, exponent *val) *val {
	flags := (base.Flags | exponent.Flags) & value.Inherited
	lo, hi, baseKnown := base.Range()
	n, exact := exponent.Exact()
	if !baseKnown || !exact || lo < 0 || n < 0 {
		return value.Unknown(flags)
	}
	return value.Draw(min(math.Pow(lo, n), 1e300), min(math.Pow(hi, n), 1e300), flags)
}

// rising is the model of a function that never gives less for more.
func rising(f func(float64) float64) engine.Model {
	return func(c *call) *val {
		lo, hi, known := c.Arg(0).Range()
		if !known {
			return c.Results(0)
		}
		return value.Draw(f(lo), f(hi), c.Flags(c.Arg(0)))
	}
}

func firstSet(c *call) *val {
	elements, exact := c.Elements(c.Arg(0))
	var result *val
	for _, element := range elements {
		zero, known := equals(element, value.Zero).Truth()
		if !zero {
			result = value.Join(result, element)
		}
		if known && !zero && exact {
			break
		}
	}
	return result.OrZero()
}

func contains(c *call) *val {
	if c.Arg(1).Has(value.Status) {
		c.ReadsStatus()
	}
	elements, exact := c.Elements(c.Arg(0))
	found := value.False
	if !exact {
		found = c.Results(0)
	}
	for _, element := range elements {
		found = either(found, equals(element, c.Arg(1)))
	}
	return found
}

// methodsOf returns table keys for the methods of a type, with a space before them.
func methodsOf(typ, names string) string {
	return " " + typ + "." + strings.Join(strings.Fields(names), " "+typ+".")
}

// walk is the model of the iterators over a slice.
func walk(made *call) *val {
	list := made.Arg(0)
	return engine.NewFunc(func(c *call) *val {
		elements, exact := c.Elements(list)
		if made.Call.Method == "Backward" {
			slices.Reverse(elements)
		}
		c.Each(!exact && list.Has(value.Input), func() {
			for _, element := range elements {
				if made.Call.Method == "Values" {
					c.CallFunc(c.Arg(0), element)
				} else {
					c.CallFunc(c.Arg(0), value.Unknown(0), element)
				}
			}
		})
		return value.Zero
	})
}
