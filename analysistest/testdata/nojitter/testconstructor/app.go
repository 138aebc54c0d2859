// What a constructor for tests builds says nothing of production.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Queue struct{ wait time.Duration }

func NewQueueForTest() *Queue { return &Queue{wait: time.Millisecond} }

func (q *Queue) Flush() (err error) {
	for range 3 {
		if _, err = web.Get("https://stock.example/"); err == nil {
			break
		}
		time.Sleep(q.wait) // want `request wait with no jitter.*nojitter/fixed`
	}
	return err
}
