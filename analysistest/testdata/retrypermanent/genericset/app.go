// The statuses that are retried are kept in a generic set.
package app

import (
	"errors"
	"math/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type set[T comparable] map[T]struct{}

func of[T comparable](xs ...T) set[T] {
	s := set[T]{}
	for _, x := range xs {
		s[x] = struct{}{}
	}
	return s
}

func (s set[T]) has(x T) bool { _, ok := s[x]; return ok }

var good, again, codes = of(200, 204), of(429, 500, 503), of("SlowDown")

func Get(url string) error {
	for range 3 {
		time.Sleep(time.Duration(rand.Int63n(1e9)))
		resp, err := client.Get(url)
		if err != nil {
			continue
		}
		resp.Body.Close()
		if good.has(resp.StatusCode) {
			return nil
		}
		if codes.has(resp.Header.Get("Error-Code")) || again.has(resp.StatusCode) {
			continue
		}
		break
	}
	return errors.New("failed")
}
