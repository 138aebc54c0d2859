package resilience

import (
	"errors"
	"io"
	"net"
	"time"
)

// A Class says what an error means for retries and for the breaker.
type Class uint8

const (
	// Unknown errors are not retried, and count against the breaker.
	Unknown Class = iota
	// Transient errors may be retried, and count against the breaker.
	Transient
	// Permanent errors are a healthy dependency's answer to a bad request. They
	// are not retried, get no fallback, and count for the breaker as successes.
	Permanent
)

// A ClassedError states its own class.
type ClassedError interface {
	error
	FailureClass() Class
}

// A RetryAfterError carries the wait that the server asked for.
type RetryAfterError interface {
	error
	RetryAfter() time.Duration
}

// Classify returns the class of a [ClassedError] in err's chain. Failing that,
// timeouts and failed or broken connections are [Transient], and everything
// else, a refused certificate or an unknown host included, is [Unknown].
func Classify(err error) Class {
	if classed, ok := errors.AsType[ClassedError](err); ok {
		return classed.FailureClass()
	}
	if dns, ok := errors.AsType[*net.DNSError](err); ok && dns.IsNotFound {
		return Unknown
	}
	if op, ok := errors.AsType[*net.OpError](err); ok {
		// crypto/tls reports its alerts under these two names.
		if op.Op == "remote error" || op.Op == "local error" {
			return Unknown
		}
		return Transient
	}
	if isTimeout(err) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return Transient
	}
	return Unknown
}

// Mark gives err a class. It returns nil if err is nil.
func Mark(err error, class Class) error {
	if err == nil {
		return nil
	}
	return &markedError{err, class}
}

type markedError struct {
	error
	class Class
}

func (e *markedError) Unwrap() error       { return e.error }
func (e *markedError) FailureClass() Class { return e.class }

type timeoutError interface {
	error
	Timeout() bool
}

func isTimeout(err error) bool {
	// A wrapper such as url.Error asks only the error directly inside it.
	for err != nil {
		timeout, ok := errors.AsType[timeoutError](err)
		if !ok || timeout.Timeout() {
			return ok
		}
		err = errors.Unwrap(timeout)
	}
	return false
}

func retryAfterOf(err error) time.Duration {
	if asked, ok := errors.AsType[RetryAfterError](err); ok {
		return max(asked.RetryAfter(), 0)
	}
	return 0
}
