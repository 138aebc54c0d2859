// The semaphore is a channel type with methods, two calls down.
package app

import (
	"net/http"
	"time"
)

type slots chan struct{}

func newSlots(n int) slots { return make(chan struct{}, n) }
func (s slots) take()      { s <- struct{}{} }
func (s slots) give()      { <-s }

type Store struct{ slots slots }

func (s *Store) SetLimit(n int) { s.slots = newSlots(n) }
func (s Store) enter()          { s.slots.take() }
func (s Store) leave()          { s.slots.give() }

var client = &http.Client{Timeout: time.Second}

func (s *Store) Upload(parts <-chan string) {
	for {
		s.enter()
		url, ok := <-parts
		if !ok {
			s.leave()
			return
		}
		go func() {
			defer s.leave()
			if resp, err := client.Get(url); err == nil {
				resp.Body.Close()
			}
		}()
	}
}
