package resiliencehttp

import (
	"bufio"
	"context"
	"errors"
	"net"
	"net/http"
	"time"
)

// Deadline ends each request's context after limit, and answers 504 if next
// then returns without having answered. Unlike [http.TimeoutHandler] it neither
// buffers the response nor abandons next, which must heed the context.
func Deadline(next http.Handler, limit time.Duration) http.Handler {
	if limit <= 0 {
		panic("resiliencehttp: Deadline needs a positive limit")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), limit)
		defer cancel()
		watched := &answerWatcher{ResponseWriter: w}
		next.ServeHTTP(watched, r.WithContext(ctx))
		if !watched.answered && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			Problem{Status: http.StatusGatewayTimeout, Detail: "The request ran out of time."}.Write(w)
		}
	})
}

// An answerWatcher notes whether a response has begun.
type answerWatcher struct {
	http.ResponseWriter
	answered bool
}

func (w *answerWatcher) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *answerWatcher) WriteHeader(status int) {
	w.answered = w.answered || status >= http.StatusOK
	w.ResponseWriter.WriteHeader(status)
}

func (w *answerWatcher) Write(p []byte) (int, error) {
	w.answered = true
	return w.ResponseWriter.Write(p)
}

// Flush and Hijack serve handlers that look for them by type assertion.

func (w *answerWatcher) Flush() { _ = w.FlushError() }

func (w *answerWatcher) FlushError() error {
	err := http.NewResponseController(w.ResponseWriter).Flush()
	w.answered = w.answered || err == nil
	return err
}

func (w *answerWatcher) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(w.ResponseWriter).Hijack()
	w.answered = w.answered || err == nil
	return conn, buffered, err
}
