package engine

import "slices"

// HandOn runs the rest of a chain of middleware with a request's context. A deadline
// that a middleware made for a call of its own, and did not pass on, is not the rest's to keep.
func (c *Invocation) HandOn(ctx *Context, rest func()) {
	for f := c.m.frame; f != nil; f = f.caller {
		if held := f.held; len(held) > 0 {
			defer func() { f.held = held }()
			f.held = slices.DeleteFunc(slices.Clone(held), func(h heldIn) bool {
				return h.ctx.Deadline.Carried && !ctx.Deadline.Inherits(h.ctx.Deadline)
			})
		}
	}
	c.Under(ctx, rest)
}
