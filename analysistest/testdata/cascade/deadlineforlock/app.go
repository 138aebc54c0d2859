// The deadline only ends the wait for a lock, and is not meant for the call after it.
package app

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"
)

var turn sync.Mutex

func Renew() error {
	patience, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	for !turn.TryLock() {
		select {
		case <-patience.Done():
			return errors.New("the lock is still held")
		case <-time.After(time.Millisecond):
		}
	}
	defer turn.Unlock()
	_, err := http.Get("https://api.example/token")
	return err
}
