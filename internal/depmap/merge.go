package depmap

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Merge adds the calls of a map that was saved as JSON.
func (m *Map) Merge(saved []byte) error {
	var other Map
	if err := json.Unmarshal(saved, &other); err != nil {
		return fmt.Errorf("not a saved map: %w", err)
	}
	if other.Version != Version || other.Calls == nil {
		return fmt.Errorf("not a map of version %d; save one with `resilvet map -format json`", Version)
	}
	known := map[string]*Call{}
	for _, call := range m.Calls {
		known[call.ID] = call
	}
	for _, call := range other.Calls {
		if call == nil || call.ID == "" || len(call.Reaches) == 0 || slices.ContainsFunc(call.Reaches, malformed) {
			return errors.New("not a saved map: a call is incomplete")
		}
		if same := known[call.ID]; same != nil {
			same.absorb(call)
		} else {
			known[call.ID], m.Calls = call, append(m.Calls, call)
		}
	}
	m.Handlers, m.Skipped = append(m.Handlers, other.Handlers...), append(m.Skipped, other.Skipped...)
	return nil
}

func malformed(r *Reach) bool {
	return r == nil || slices.ContainsFunc(r.Schedule, func(l Layer) bool { return (l.Deadline == nil) == (l.Retry == nil) })
}

// absorb takes in what another map shows of the same site.
func (c *Call) absorb(other *Call) {
	if mine, theirs := c.Timeouts.Total, other.Timeouts.Total; !mine.Resolved() && theirs.Resolved() || theirs.Value > mine.Value {
		c.Protection = other.Protection
	}
	c.Fallbacks, c.Reaches = distinctFallbacks(slices.Concat(c.Fallbacks, other.Fallbacks)), distinctReaches(slices.Concat(c.Reaches, other.Reaches))
	for _, seen := range other.Observed {
		c.observe(seen)
	}
}
