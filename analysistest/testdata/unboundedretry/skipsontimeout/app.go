// A timeout has been a wait already.
package app

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"
)


func Read(request *http.Request) error {
	for range 10 {
		_, err := http.DefaultClient.Do(request)
		if err == nil {
			break
		}
		if !errors.Is(err, context.DeadlineExceeded) {
			time.Sleep(rand.N(5 * time.Millisecond))
		}
	}
	return nil
}
