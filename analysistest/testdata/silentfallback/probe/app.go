// The result is the same whether the probe fails or not.
package app

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Store struct{ state int32 }

func region() (string, error) {
	resp, err := client.Get("https://example.com/region")
	if err != nil {
		return "", err
	}
	resp.Body.Close()
	return resp.Header.Get("Region"), nil
}

func down(err error) bool { return err != nil && !errors.Is(err, context.Canceled) }

func (s *Store) Watch() (context.CancelFunc, error) {
	ctx, cancel := context.WithCancel(context.Background())
	atomic.StoreInt32(&s.state, 0)
	if _, err := region(); !down(err) {
		atomic.CompareAndSwapInt32(&s.state, 0, 1)
	}
	go func() { <-ctx.Done() }()
	return cancel, nil
}
