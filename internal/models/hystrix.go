package models

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	hystrixPath    = "github.com/afex/hystrix-go/hystrix"
	hystrixVolume  = 20
	hystrixPercent = 50
)

func init() {
	variables := openError(hystrixPath, "ErrCircuitOpen", "hystrix: circuit open")
	for _, name := range []string{"ErrMaxConcurrency", "ErrTimeout"} {
		variables[name] = func(*call) *val { return sentinel(ir.Symbol{Package: hystrixPath, Name: name}) }
	}
	variables["DefaultVolumeThreshold"] = func(*call) *val { return value.Number(hystrixVolume) }
	variables["DefaultErrorPercentThreshold"] = func(*call) *val { return value.Number(hystrixPercent) }
	All.Add(engine.Library{
		Paths:     []string{hystrixPath},
		Variables: variables,
		Values:    table{"CircuitBreaker.IsOpen CircuitBreaker.AllowRequest": breakerState},
		Acts: table{
			"ConfigureCommand": func(c *call) *val { return configureHystrix(c, c.Arg(1)) },
			"Configure": func(c *call) *val {
				for _, config := range c.Contents(c.Arg(0)).Members {
					configureHystrix(c, config)
				}
				return value.Zero
			},
			"Do DoC": hystrixDo,
			"Go GoC": func(c *call) *val {
				c.Go(true, hystrixGuard(c), func() { hystrixDo(c) })
				return c.Results(0)
			},
		},
	})
}

// configureHystrix records a command's breaker. The library keeps it by name, so it is never made anew.
func configureHystrix(c *call, config *val) *val {
	get := func(name string) *val { return setting(c, config, own(c, "CommandConfig"), name, ir.Int) }
	usual := func(name string) *val { return c.Variable(own(c, name), ir.Int) }
	breaker := &trace.Breaker{Library: "hystrix", Built: c.At, Kept: true}
	volume, percent := get("RequestVolumeThreshold"), get("ErrorPercentThreshold")
	if volume.Is(0) && percent.Is(0) && usual("DefaultVolumeThreshold").Is(hystrixVolume) && usual("DefaultErrorPercentThreshold").Is(hystrixPercent) {
		breaker.Default = "half of at least 20 calls in 10s"
	}
	tripsOnRatio(breaker, c.At, orDefault(volume, usual("DefaultVolumeThreshold")))
	out := c.Trace()
	out.Breakers = append(out.Breakers, breaker)

	// Timeout counts milliseconds. A day or more of them is a time.Duration that was converted to int.
	if n, known := get("Timeout").Exact(); known && n >= float64(100*time.Millisecond) && math.Mod(n, float64(time.Millisecond)) == 0 {
		c.Timeout(multiply(get("Timeout"), value.Number(time.Millisecond)).With(value.UnitTwice))
	}
	return value.Zero
}

func hystrixGuard(c *call) *trace.Guard { return &trace.Guard{Name: "hystrix command", Built: c.At} }

// hystrixDo adds no deadline: the command's timeout abandons the operation, which runs on.
func hystrixDo(c *call) *val {
	var ctx []*val
	if strings.HasSuffix(c.Call.Method, "C") {
		ctx = c.Args[:1]
	}
	operation, fallback := c.Arg(len(ctx)+1), c.Arg(len(ctx)+2)
	err, ran := c.Guarded(&trace.Breaker{Library: "hystrix"}, func() *val {
		return c.Limited(hystrixGuard(c), func() *val { return c.CallFuncFor(justError, operation, ctx...) })
	})
	if !ran {
		err = rejection(c, own(c, "ErrCircuitOpen"))
	}
	if fallback.IsNil() || err.IsNil() {
		return err
	}
	return c.CallFuncFor(justError, fallback, append(slices.Clip(ctx), err)...)
}
