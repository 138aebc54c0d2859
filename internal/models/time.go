package models

import (
	"math"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	All.Add(engine.Library{
		Paths: []string{"time"},
		Values: table{
			"Now":                 func(c *call) *val { return fromNow(value.Zero, c.Between(value.Fresh)) },
			"Time.UTC Time.Local": argument(0),
			"Time.Add": func(c *call) *val {
				if t, ok := value.As[*instant](c.Arg(0)); ok {
					return fromNow(value.Binary(plus, t.offset, c.Arg(1), ir.Duration), c.Flags(c.Args...))
				}
				return c.Results(0)
			},
			"Since Time.Sub":         func(c *call) *val { return c.Results(value.Clock | value.HasUnit) },
			"Until":                  func(c *call) *val { return c.Results(value.Clock | value.Remaining | value.HasUnit) },
			"Time.Nanosecond":        func(c *call) *val { return value.Draw(0, 999_999_999, value.Random) },
			"Duration.Round":         rounded(0.5),
			"Duration.Truncate":      rounded(0),
			"Duration.Nanoseconds":   inUnits(time.Nanosecond),
			"Duration.Microseconds":  inUnits(time.Microsecond),
			"Duration.Milliseconds":  inUnits(time.Millisecond),
			"Duration.Seconds":       inUnits(time.Second),
			"Duration.Minutes":       inUnits(time.Minute),
			"ParseDuration":          parseDuration,
			"Timer.Stop Ticker.Stop": nothing,
		},
		Acts: table{
			"Sleep": func(c *call) *val {
				c.Wait(c.Arg(0), true)
				return value.Zero
			},
			"After":        func(c *call) *val { return c.NewTimer(c.Arg(0), false).Channel() },
			"Tick":         func(c *call) *val { return c.NewTimer(c.Arg(0), true).Channel() },
			"NewTimer":     func(c *call) *val { return timerStruct(c, own(c, "Timer"), c.NewTimer(c.Arg(0), false)) },
			"NewTicker":    func(c *call) *val { return timerStruct(c, own(c, "Ticker"), c.NewTimer(c.Arg(0), true)) },
			"Timer.Reset":  resetTimer("Timer"),
			"Ticker.Reset": resetTimer("Ticker"),
			"AfterFunc": func(c *call) *val {
				c.Schedule(func() {
					c.Wait(c.Arg(0), false)
					c.CallFunc(c.Arg(1))
				})
				return c.Results(0)
			},
		},
	})
}

// instant is a time that lies offset from now.
type instant struct {
	value.IsNative
	offset *val
}

func fromNow(offset *val, flags value.Flags) *val {
	return value.Of(&instant{offset: offset}).With(flags | value.Clock)
}

// until returns how far off a time is.
func until(t *val) *val {
	if known, ok := value.As[*instant](t); ok {
		return known.offset
	}
	return value.Unknown(t.Flags & value.Inherited)
}

func inUnits(unit time.Duration) engine.Model {
	return func(c *call) *val { return divide(c.Arg(0), value.Number(unit)) }
}

// rounded is the model of a method that rounds down to a multiple, after adding a share of it.
func rounded(share float64) engine.Model {
	return func(c *call) *val {
		lo, hi, known := c.Arg(0).Range()
		unit, exact := c.Arg(1).Exact()
		if !known || !exact || unit <= 0 {
			return c.Arg(0)
		}
		result := value.Draw(math.Floor(lo/unit+share)*unit, math.Floor(hi/unit+share)*unit, c.Arg(0).Flags)
		result.At = c.Arg(0).At
		return result
	}
}

// duration returns a library's default.
func duration(d time.Duration) *val { return value.Number(d).With(value.HasUnit) }

func parseDuration(c *call) *val {
	text, known := c.Arg(0).Literal()
	if !known {
		return c.Return(carrySetting(c.Arg(0), c.Flags(c.Arg(0))|value.HasUnit))
	}
	d, err := time.ParseDuration(text)
	if err != nil {
		return value.Tuple(value.Zero, newError(nil))
	}
	parsed := duration(d)
	parsed.At = c.At
	return value.Tuple(parsed, value.Zero)
}

// timerStruct returns a pointer to a struct whose field C is the timer.
func timerStruct(c *call, typ ir.Symbol, timer *engine.Timer) *val {
	holder := c.New(typ)
	c.Set(holder, field(typ, "C"), timer.Channel())
	return holder
}

func resetTimer(typ string) engine.Model {
	return func(c *call) *val {
		channel := field(own(c, typ), "C")
		timer, ok := value.As[*engine.Timer](c.Get(c.Arg(0), channel, ir.Chan))
		if ok {
			timer.Reset(c, c.Arg(1))
		} else {
			c.Set(c.Arg(0), channel, c.NewTimer(c.Arg(1), typ == "Ticker").Channel())
		}
		return c.Results(0)
	}
}
