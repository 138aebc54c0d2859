// Package fault makes a dependency misbehave on cue, for tests.
//
//	server := fault.NewServer(handler, fault.Times(2, fault.Status(503)))
//	defer server.Close()
package fault

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"time"
)

// A Fault handles one request in place of next, or on the way to it.
type Fault func(w http.ResponseWriter, r *http.Request, next http.Handler)

// Pass is no fault at all.
func Pass() Fault {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) { next.ServeHTTP(w, r) }
}

// Latency serves the request after d, unless the client has left by then.
func Latency(d time.Duration) Fault {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		select {
		case <-time.After(d):
			next.ServeHTTP(w, r)
		case <-r.Context().Done():
			panic(http.ErrAbortHandler)
		}
	}
}

// Hang never answers. It ends when the client leaves or the [Server] closes.
func Hang() Fault {
	return func(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
		// net/http notices a client's leaving only once the body is read.
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
		panic(http.ErrAbortHandler)
	}
}

// HangInBody sends the status and headers, then hangs.
func HangInBody(status int) Fault {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		w.WriteHeader(status)
		_ = http.NewResponseController(w).Flush()
		Hang()(w, r, next)
	}
}

// Reset breaks the connection, or under HTTP/2 the stream, without answering.
func Reset() Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		conn, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			panic(http.ErrAbortHandler)
		}
		if tcp, ok := conn.(*net.TCPConn); ok {
			_ = tcp.SetLinger(0) // send RST, not FIN
		}
		conn.Close()
	}
}

// Status answers with code.
func Status(code int) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		http.Error(w, http.StatusText(code), code)
	}
}

// RetryAfter answers with code and that Retry-After header: seconds or a date.
func RetryAfter(code int, value string) Fault {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		w.Header().Set("Retry-After", value)
		Status(code)(w, r, next)
	}
}

// AfterApplying serves the request, loses the response and commits f instead:
// the failure that makes a retry dangerous.
func AfterApplying(f Fault) Fault {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(httptest.NewRecorder(), r)
		f(w, r, next)
	}
}
