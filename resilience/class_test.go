package resilience_test

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"syscall"
	"testing"

	"github.com/resilvet/resilvet/resilience"
)

func TestClassify(t *testing.T) {
	for want, errs := range map[resilience.Class][]error{
		resilience.Transient: {
			context.DeadlineExceeded,
			os.ErrDeadlineExceeded,
			io.ErrUnexpectedEOF,
			&net.OpError{Op: "dial", Err: syscall.ECONNREFUSED},
			&url.Error{Err: fmt.Errorf("wrapped: %w", context.DeadlineExceeded)},
		},
		resilience.Permanent: {fmt.Errorf("wrapped: %w", errRefused), resilience.Mark(io.EOF, resilience.Permanent)},
		resilience.Unknown: {
			errStrange,
			context.Canceled,
			&url.Error{Err: x509.UnknownAuthorityError{}},
			&net.OpError{Op: "remote error", Err: errors.New("tls: bad certificate")},
			&net.OpError{Op: "dial", Err: &net.DNSError{IsNotFound: true}},
		},
	} {
		for _, err := range errs {
			if got := resilience.Classify(err); got != want {
				t.Errorf("%v is class %d, want %d", err, got, want)
			}
		}
	}
}
