package runtimecheck

import (
	"hash/maphash"
	"io"
	"net/http"
	"sync"

	"github.com/resilvet/resilvet/resilience/internal/httprule"
)

// keySearchBytes is how much of a body is searched for the name of an idempotency key.
const keySearchBytes = 64 << 10

// A bodyTap hashes a request body as the transport reads it. Reading a copy
// instead could disturb a GetBody that shares its reader.
type bodyTap struct {
	io.ReadCloser
	length int64

	mu       sync.Mutex // the transport may still be reading when the response comes
	hash     maphash.Hash
	read     int64
	complete bool
	hasKey   bool
}

// tapBody returns the request to send in place of r.
func tapBody(r *http.Request, seed maphash.Seed) (*http.Request, *bodyTap) {
	tap := &bodyTap{ReadCloser: r.Body, length: r.ContentLength}
	tap.hash.SetSeed(seed)
	if r.Body == nil || r.Body == http.NoBody {
		tap.complete = true
		return r, tap
	}
	tapped := *r
	tapped.Body = tap
	return &tapped, tap
}

func (t *bodyTap) Read(p []byte) (int, error) {
	n, err := t.ReadCloser.Read(p)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.hash.Write(p[:n])
	if !t.hasKey && t.read < keySearchBytes {
		t.hasKey = httprule.MentionsKey(string(p[:n]))
	}
	t.read += int64(n)
	t.complete = t.complete || err == io.EOF || t.length > 0 && t.read == t.length
	return n, err
}

// digest returns 0 unless the whole body was sent.
func (t *bodyTap) digest() (payload uint64, hasKey bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.complete {
		return 0, false
	}
	return t.hash.Sum64() | 1, t.hasKey
}
