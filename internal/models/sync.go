package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	All.Add(engine.Library{
		Paths: []string{"sync"},
		Values: table{
			"OnceFunc OnceValue OnceValues": func(c *call) *val {
				return engine.NewFunc(func(later *call) *val {
					result := later.CallFunc(c.Arg(0))
					later.Keep(result)
					return result
				})
			},
			"WaitGroup.Wait":              await,
			"Pool.Get":                    func(c *call) *val { return c.CallFunc(c.Get(c.Arg(0), "sync.Pool.New", ir.Function)) },
			"Pool.Put":                    nothing,
			"Mutex.Lock RWMutex.Lock":     lock(true),
			"Mutex.Unlock RWMutex.Unlock": lock(false),
			"Map.Load":                    (*call).Kept,
		},
		Gates: table{"Mutex.TryLock RWMutex.TryLock Map.LoadOrStore": testAndSet},
		Acts: table{
			"Once.Do": func(c *call) *val {
				c.Guarding(&trace.Guard{Name: "sync.Once", Built: c.At, Size: 1}, func() { c.CallFunc(c.Arg(1)) })
				return value.Zero
			},
			"WaitGroup.Go": goroutine(1),
		},
	})
	All.Add(engine.Library{
		Paths: []string{"sync/atomic", "go.uber.org/atomic"},
		Values: table{
			"Value.Load Pointer.Load Int32.Load Int64.Load Uint32.Load Uint64.Load": (*call).Kept,
			"AddInt32 AddInt64 AddUint32 AddUint64":                                 func(c *call) *val { return c.Results(c.Between(value.Counted)) },
		},
		Gates: table{
			"Bool.CompareAndSwap Int32.CompareAndSwap Int64.CompareAndSwap Uint32.CompareAndSwap Uint64.CompareAndSwap": testAndSet,
			"CompareAndSwapInt32 CompareAndSwapInt64 CompareAndSwapUint32 CompareAndSwapUint64 Bool.CAS":                testAndSet,
		},
	})
	All.Add(engine.Library{
		Paths: []string{"golang.org/x/sync/errgroup"},
		Values: table{
			"WithContext": func(c *call) *val {
				ctx, _ := c.Cancellable(c.Context(c.Arg(0)))
				return value.Tuple(c.New(own(c, "Group")), ctx.Value())
			},
			"Group.SetLimit": func(c *call) *val { return limitTo(c, c.Arg(0), "errgroup limit", c.Arg(1)) },
			"Group.Wait":     await,
		},
		Acts: table{"Group.Go Group.TryGo": goroutine(1)},
	})
	All.Add(engine.Library{
		Paths: []string{"golang.org/x/sync/semaphore"},
		Values: table{
			"NewWeighted": func(c *call) *val { return limitTo(c, c.New(own(c, "Weighted")), "semaphore", c.Arg(0)) },
		},
		Gates: table{
			"Weighted.Acquire Weighted.TryAcquire": func(c *call) *val {
				c.Acquire(guardOf(c, c.Arg(0)))
				return c.Results(0)
			},
		},
	})
	All.Add(engine.Library{
		Paths: []string{"golang.org/x/sync/singleflight"},
		Acts: table{
			"Group.Do": func(c *call) *val {
				result := c.CallFunc(c.Arg(2))
				return value.Tuple(result.Part(0), result.Part(1), value.Unknown(0))
			},
			"Group.DoChan": func(c *call) *val {
				c.Go(false, &trace.Guard{Name: "singleflight", Built: c.At}, func() { c.CallFunc(c.Arg(2)) })
				return c.Results(0)
			},
		},
	})
}

func testAndSet(c *call) *val {
	c.Admit()
	return nil
}

// limiter is the limit of a group, a pool or a semaphore.
type limiter struct {
	value.IsNative
	guard *trace.Guard
}

const limitField = "·limit"

// limitTo gives a group a limit, and returns the group. A negative size is no limit.
func limitTo(c *call, group *val, name string, size *val) *val {
	n, _ := size.Exact()
	if n >= 0 {
		c.Set(group, limitField, value.Of(&limiter{guard: &trace.Guard{Name: name, Built: c.At, Size: int(n)}}))
	}
	return group
}

// guardOf returns the limit of a group. One that is out of sight is taken to have a limit.
func guardOf(c *call, group *val) *trace.Guard {
	limit := c.Get(group, limitField, ir.Other).Present()
	if known, ok := value.As[*limiter](limit); ok {
		return known.guard
	}
	if c.Get(group, limitField, ir.Pointer).IsNil() {
		return nil
	}
	return &trace.Guard{Name: "limit"}
}

// goroutine is the model of a group's method that runs its ith argument, and later waits for it.
func goroutine(i int) engine.Model {
	return func(c *call) *val {
		var guard *trace.Guard
		if c.Call.Func.Package != "sync" {
			guard = guardOf(c, c.Arg(0))
		}
		// A group that is kept in a field or a package variable may be waited for only at shutdown.
		group := c.Arg(0).Present().Object
		c.Go(group == nil || group.Parent == nil && group.Born > 0, guard, func() { c.CallFunc(c.Arg(i)) })
		return c.Results(0)
	}
}

func await(c *call) *val {
	c.Await()
	return c.Results(0)
}

func lock(held bool) engine.Model {
	return func(c *call) *val {
		c.Lock(c.Arg(0), held)
		return value.Zero
	}
}
