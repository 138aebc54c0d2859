package engine

import (
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Limited runs an operation that holds a place in a limiter for as long as it lasts. A nil guard is none.
func (c *Invocation) Limited(guard *trace.Guard, work func() *value.Value) *value.Value {
	if guard == nil {
		return work()
	}
	outer := c.m.path.guard
	c.m.path.guard = guard
	result := work()
	c.m.path.guard = outer
	return result
}
