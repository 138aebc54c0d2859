// A list that is looked up by a key from the request is not as long as the request likes.
package app

import (
	"cases/stub/backend"
	"net/http"
	"sync"
)

type Ring interface{ Replicas(key string) []string }

type Server struct{ Ring Ring }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var wg sync.WaitGroup
	for _, replica := range s.Ring.Replicas(r.FormValue("key")) {
		wg.Go(func() { backend.Ping(replica) })
	}
	wg.Wait()
}
