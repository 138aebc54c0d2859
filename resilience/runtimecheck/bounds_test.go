package runtimecheck

import (
	"strconv"
	"testing"
)

func TestMemoryIsBounded(t *testing.T) {
	c := New(nil)
	for i := range 3 * maxOperations {
		ctx, done := c.Serve(t.Context())
		end := c.Begin(ctx, Call{Protocol: Protocol(strconv.Itoa(i)), Target: strconv.Itoa(i)})
		end(Outcome{Payload: 1, Failure: Failure(i % 2)})
		done()
	}
	if c.failures.Len() != maxOperations || c.successes.Len() != maxOperations || len(c.findings) != maxFindings || len(c.serving) != 0 {
		t.Errorf("kept %d failures, %d successes, %d findings and %d requests", c.failures.Len(), c.successes.Len(), len(c.findings), len(c.serving))
	}
}
