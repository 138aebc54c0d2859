package resiliencehttp

import (
	"container/list"
	"context"
	"errors"
	"net/http"
	"sync"
	"time"
)

// A Store remembers idempotency keys for [Deduplicate]. Replicas of a server
// must share one. It must be safe for concurrent use, and expire its records.
type Store interface {
	// Claim atomically returns the key's record, or, if there is none, stores one
	// with this fingerprint and no response and returns nil.
	Claim(ctx context.Context, key, fingerprint string) (*Record, error)
	// Complete replaces the record of a claimed key.
	Complete(ctx context.Context, key string, r Record) error
	// Release forgets a claimed key.
	Release(ctx context.Context, key string) error
}

// A Record is what is known of one key.
type Record struct {
	Fingerprint string          // a hash of the request
	Response    *StoredResponse // nil while the request is running
}

// A StoredResponse is kept for replay, and is never modified once stored.
type StoredResponse struct {
	Status int
	Header http.Header
	Body   []byte
}

// ErrStoreFull is a [MemoryStore]'s refusal of a new key.
var ErrStoreFull = errors.New("resiliencehttp: the idempotency store is full")

// A MemoryStore is a [Store] for a server with one replica. When full it refuses
// new keys, since forgetting a live one could apply a request twice.
type MemoryStore struct {
	maxKeys int
	keepFor time.Duration

	mu       sync.Mutex
	records  map[string]*memoryRecord
	byExpiry list.List // of the completed records' keys; a running request never expires
}

type memoryRecord struct {
	Record
	expires time.Time
}

// NewMemoryStore returns a store of up to maxKeys keys, each kept for keepFor
// after its request ends.
func NewMemoryStore(maxKeys int, keepFor time.Duration) *MemoryStore {
	if maxKeys <= 0 || keepFor <= 0 {
		panic("resiliencehttp: NewMemoryStore needs a positive size and duration")
	}
	return &MemoryStore{maxKeys: maxKeys, keepFor: keepFor, records: map[string]*memoryRecord{}}
}

// Claim implements [Store].
func (s *MemoryStore) Claim(_ context.Context, key, fingerprint string) (*Record, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropExpired()
	if earlier, ok := s.records[key]; ok {
		return new(earlier.Record), nil
	}
	if len(s.records) >= s.maxKeys {
		return nil, ErrStoreFull
	}
	s.records[key] = &memoryRecord{Fingerprint: fingerprint}
	return nil, nil
}

// Complete implements [Store].
func (s *MemoryStore) Complete(_ context.Context, key string, r Record) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.running(key) {
		return errors.New("resiliencehttp: the key is not claimed")
	}
	s.records[key] = &memoryRecord{r, time.Now().Add(s.keepFor)}
	s.byExpiry.PushBack(key)
	return nil
}

// Release implements [Store].
func (s *MemoryStore) Release(_ context.Context, key string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running(key) {
		delete(s.records, key)
	}
	return nil
}

func (s *MemoryStore) running(key string) bool {
	record, ok := s.records[key]
	return ok && record.expires.IsZero()
}

func (s *MemoryStore) dropExpired() {
	now := time.Now()
	for s.byExpiry.Len() > 0 {
		oldest := s.byExpiry.Front()
		key := oldest.Value.(string)
		if now.Before(s.records[key].expires) {
			return
		}
		delete(s.records, key)
		s.byExpiry.Remove(oldest)
	}
}
