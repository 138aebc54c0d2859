package resiliencehttp

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/internal/httprule"
)

// ReplayedHeader marks a response that [Deduplicate] served from its store.
const ReplayedHeader = "Idempotent-Replayed"

const storeTimeout = 5 * time.Second

// DeduplicateConfig tunes [Deduplicate]. Only Store is required.
type DeduplicateConfig struct {
	Store Store
	// Scope names the caller, so that none is served another's response. The
	// default is the Authorization, Cookie and X-Api-Key headers; give a user ID
	// if callers are known otherwise, or if those change between retries.
	Scope func(*http.Request) string
	// RequireKey answers 400 to a POST or PATCH with no key.
	RequireKey bool
	// MaxBody bounds the request body and the stored response body. Default 1 MiB.
	MaxBody int64
	// Timeout bounds a keyed request, which goes on if its client leaves so that
	// the client's retry finds an outcome. Default [resilience.DefaultTimeout].
	Timeout time.Duration
	// Logger receives the store's errors. Default [slog.Default].
	Logger *slog.Logger
}

// Deduplicate runs next at most once per Idempotency-Key of a POST or PATCH, and
// replays its response to repeats. A repeat gets 409 while the first is running
// and 422 if it differs from the first. If the store fails, the request is refused.
//
// By answering 429 or 503 next declares that it applied nothing, which frees the
// key. Any other outcome is final, a 500 or a panic included.
func Deduplicate(next http.Handler, c DeduplicateConfig) http.Handler {
	if c.Store == nil || c.MaxBody < 0 {
		panic("resiliencehttp: Deduplicate needs a Store and a MaxBody that is not negative")
	}
	c.MaxBody = cmp.Or(c.MaxBody, 1<<20)
	if c.Scope == nil {
		c.Scope = httprule.Credentials
	}
	return &deduplicator{c, next, Deadline(next, cmp.Or(c.Timeout, resilience.DefaultTimeout))}
}

type deduplicator struct {
	DeduplicateConfig
	next, boundedNext http.Handler
}

func (d *deduplicator) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	key := r.Header.Get(httprule.KeyHeader)
	switch {
	case r.Method != http.MethodPost && r.Method != http.MethodPatch, key == "" && !d.RequireKey:
		d.next.ServeHTTP(w, r)
	case key == "":
		Problem{Status: http.StatusBadRequest, Detail: "An Idempotency-Key header is required."}.Write(w)
	default:
		d.serveKeyed(w, r, digest(d.Scope(r), key))
	}
}

func (d *deduplicator) serveKeyed(w http.ResponseWriter, r *http.Request, key string) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, d.MaxBody))
	if err != nil {
		status := http.StatusBadRequest
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			status = http.StatusRequestEntityTooLarge
		}
		Problem{Status: status, Detail: "The request body could not be read."}.Write(w)
		return
	}
	fingerprint := digest(r.Method, r.Host, r.URL.RequestURI(), string(body))

	var earlier *Record
	err = d.useStore(r, func(ctx context.Context) (err error) {
		earlier, err = d.Store.Claim(ctx, key, fingerprint)
		return err
	})
	switch {
	case err != nil:
		unavailable("Duplicates cannot be detected at the moment.").Write(w)
	case earlier == nil:
		d.serveFirst(w, r, body, key, fingerprint)
	case earlier.Fingerprint != fingerprint:
		Problem{Status: http.StatusUnprocessableEntity, Detail: "The Idempotency-Key was used for a different request."}.Write(w)
	case earlier.Response == nil:
		Problem{Status: http.StatusConflict, Detail: "The first request with this Idempotency-Key is still running.", RetryAfter: time.Second}.Write(w)
	default:
		maps.Copy(w.Header(), earlier.Response.Header.Clone())
		w.Header().Set(ReplayedHeader, "true")
		w.WriteHeader(earlier.Response.Status)
		_, _ = w.Write(earlier.Response.Body)
	}
}

func (d *deduplicator) serveFirst(w http.ResponseWriter, r *http.Request, body []byte, key, fingerprint string) {
	// Stands if next panics.
	response := storedProblem(Problem{Detail: "The first request with this Idempotency-Key failed, and may have been applied."})
	defer func() {
		// On failure the key stays claimed until it expires, which is the safe side.
		_ = d.useStore(r, func(ctx context.Context) error {
			if response.Status == http.StatusTooManyRequests || response.Status == http.StatusServiceUnavailable {
				return d.Store.Release(ctx, key)
			}
			return d.Store.Complete(ctx, key, Record{fingerprint, response})
		})
	}()

	ctx := context.WithoutCancel(r.Context())
	if deadline, ok := r.Context().Deadline(); ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline)
		defer cancel()
	}
	detached := r.WithContext(ctx)
	detached.Body = io.NopCloser(bytes.NewReader(body))
	recorder := &recorder{client: w, room: d.MaxBody}
	d.boundedNext.ServeHTTP(recorder, detached)
	response = recorder.result()
}

// useStore outlives the client, whose leaving must not strand a claim.
func (d *deduplicator) useStore(r *http.Request, use func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), storeTimeout)
	defer cancel()
	err := use(ctx)
	if err != nil {
		cmp.Or(d.Logger, slog.Default()).ErrorContext(ctx, "resilience: idempotency store failed", "error", err)
	}
	return err
}

// digest keeps credentials and bodies out of the store, and its keys one size.
func digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil))
}
