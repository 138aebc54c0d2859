package resiliencegrpc

import (
	"context"
	"errors"
	"strconv"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/resilvet/resilvet/resilience"
)

const pushbackTrailer = "grpc-retry-pushback-ms"

func classOf(code codes.Code) resilience.Class {
	switch code {
	case codes.Unavailable, codes.DeadlineExceeded, codes.ResourceExhausted, codes.Aborted:
		return resilience.Transient
	case codes.InvalidArgument, codes.NotFound, codes.AlreadyExists, codes.PermissionDenied,
		codes.FailedPrecondition, codes.OutOfRange, codes.Unimplemented, codes.Unauthenticated:
		return resilience.Permanent
	}
	return resilience.Unknown
}

// An attemptError is a gRPC error in the terms that a policy understands.
type attemptError struct {
	statusError
	class resilience.Class
	wait  time.Duration
}

func (e *attemptError) FailureClass() resilience.Class { return e.class }
func (e *attemptError) RetryAfter() time.Duration      { return e.wait }
func (e *attemptError) Timeout() bool                  { return e.status.Code() == codes.DeadlineExceeded }

func (e *attemptError) Is(target error) bool {
	return target == context.DeadlineExceeded && e.Timeout() ||
		target == context.Canceled && e.status.Code() == codes.Canceled
}

func classed(err error, trailer metadata.MD) error {
	if err == nil {
		return nil
	}
	s := status.Convert(err)
	e := &attemptError{statusError: statusError{err, s}, class: classOf(s.Code())}
	for _, detail := range s.Details() {
		if info, ok := detail.(*errdetails.RetryInfo); ok {
			e.wait = info.GetRetryDelay().AsDuration()
		}
	}
	if pushback := first(trailer, pushbackTrailer); pushback != "" {
		// A pushback that is negative or unreadable means "do not retry".
		if ms, err := strconv.ParseUint(pushback, 10, 32); err == nil {
			e.wait = time.Duration(ms) * time.Millisecond
		} else if e.class == resilience.Transient {
			e.class = resilience.Unknown
		}
	}
	return e
}

// A statusError gives any error a gRPC status.
type statusError struct {
	error
	status *status.Status
}

func (e *statusError) Unwrap() error              { return e.error }
func (e *statusError) GRPCStatus() *status.Status { return e.status }

// withStatus gives the final error of a call the status that a gRPC user expects.
func withStatus(err error) error {
	if err == nil {
		return nil
	}
	if stop, ok := errors.AsType[*resilience.Error](err); ok && errors.Is(stop, resilience.ErrRejected) {
		code := codes.Unavailable
		if stop.Reason == resilience.ReasonFull {
			code = codes.ResourceExhausted
		}
		return &statusError{err, status.New(code, err.Error())}
	}
	if last, ok := lastAttempt(err); ok {
		return &statusError{err, last.status}
	}
	return &statusError{err, status.FromContextError(err)}
}

// lastAttempt fails if it was the context, not an attempt, that ended the call.
func lastAttempt(err error) (*attemptError, bool) {
	if stop, ok := err.(*resilience.Error); ok {
		err = stop.Err
	}
	last, ok := err.(*attemptError)
	return last, ok
}
