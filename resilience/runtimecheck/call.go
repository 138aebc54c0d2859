package runtimecheck

import (
	"context"
	"hash/maphash"
	"time"
)

// A Protocol is the kind under which notimeout and retrypermanent report a call.
type Protocol string

const (
	HTTP Protocol = "http"
	GRPC Protocol = "grpc"
)

// A Call describes an outbound call to [Checker.Begin]. Only Protocol and Label
// are ever kept as text.
type Call struct {
	Protocol Protocol
	// Label names the call in messages.
	Label string
	// Target is equal for calls to the same operation.
	Target string
	// Key is the idempotency key, and Credential what authorises the call.
	Key, Credential string
	// NeedsKey marks a call that is not safe to repeat without a key.
	NeedsKey bool
	// Timeout is the client's own limit, if one is known.
	Timeout time.Duration
	// Bounded marks a call that something other than its context will end.
	Bounded bool
}

// A Failure is how a call went wrong.
type Failure uint8

const (
	NoFailure       Failure = iota
	NotApplied              // the server did nothing, and may do better later
	MaybeApplied            // the server may have acted: a timeout, a reset, a 5xx
	Permanent               // the same call will always get this answer
	Unauthenticated         // permanent, unless the credential changes
)

// An Outcome is how a call ended.
type Outcome struct {
	Failure Failure
	// Status names the failure in messages.
	Status string
	// Payload is a hash of what was sent, or 0 if that is unknown. Only calls
	// with the same known payload count as retries of one another.
	Payload uint64
	// PayloadHasKey marks a payload with an idempotency key in it.
	PayloadHasKey bool
	// Unbounded withdraws Call.Bounded, for a client that knows only afterwards.
	Unbounded bool
}

// Hash returns a value for [Outcome.Payload].
func (c *Checker) Hash(payload []byte) uint64 { return maphash.Bytes(c.seed, payload) | 1 }

// Begin is for adapters to other clients. Call it on the goroutine that makes a
// call, just before it, and call end just after.
func (c *Checker) Begin(ctx context.Context, call Call) (end func(Outcome)) {
	at, goroutine := callSite(), currentGoroutine()
	request := c.inboundOf(ctx, goroutine)
	checkDeadline := func() {
		if s, ok := request.judgeDeadline(ctx, call); ok {
			c.raise(at, s)
		}
	}
	checkDeadline()

	id := operationID{goroutine, request, c.hashText(call.Target)}
	started := time.Now()
	return func(outcome Outcome) {
		finished := finishedCall{
			Outcome: outcome, started: started, ended: time.Now(),
			key: c.hashText(call.Key), credential: c.hashText(call.Credential),
		}
		if outcome.Unbounded {
			call.Bounded = false
			checkDeadline()
		}
		for _, s := range c.judgeRepeat(id, at, call, finished) {
			c.raise(at, s)
		}
	}
}

// hashText returns 0 for "" alone.
func (c *Checker) hashText(text string) uint64 {
	if text == "" {
		return 0
	}
	return maphash.String(c.seed, text) | 1
}
