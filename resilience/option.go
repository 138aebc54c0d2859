package resilience

import (
	"cmp"
	"context"
	"crypto/rand"

	"github.com/resilvet/resilvet/resilience/internal/attempt"
)

// An Option says something about one call to [Do]. The zero Option says nothing.
type Option struct {
	idempotent bool
	once       bool
	key        string
	stream     *Stream
}

// Idempotent declares the operation safe to repeat, which allows retries.
func Idempotent() Option { return Option{idempotent: true} }

// WithKey allows retries of an operation that sends key, the same on every
// attempt, to a server that applies each key once. The operation reads it with
// [Key]. An empty key allows nothing.
func WithKey(key string) Option { return Option{key: key} }

// Once forbids retries, whatever the policy and the other options say.
func Once() Option { return Option{once: true} }

// KeepOpen leaves the last attempt running when [Do] returns; see [Stream].
func KeepOpen(s *Stream) Option { return Option{stream: s} }

// NewKey returns a random idempotency key. Make one per operation, not per attempt.
func NewKey() string { return rand.Text() }

// Key returns the key that [WithKey] gave the running operation, or "".
func Key(ctx context.Context) string {
	if a := attempt.From(ctx); a != nil {
		return a.Key
	}
	return ""
}

func (o *Option) add(other Option) {
	o.idempotent = o.idempotent || other.idempotent
	o.once = o.once || other.once
	o.key = cmp.Or(other.key, o.key)
	o.stream = cmp.Or(other.stream, o.stream)
}
