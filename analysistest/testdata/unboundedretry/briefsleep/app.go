// Waits of a millisecond come to little, unless the attempts are known to be many.
package app

import (
	"context"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Put(ctx context.Context, attempts int) (err error) {
	for i := 0; i < attempts; i++ {
		request, _ := http.NewRequestWithContext(ctx, http.MethodPut, "https://store.example/part", nil)
		if _, err = web.Do(request); err == nil {
			break
		}
		time.Sleep(time.Millisecond)
	}
	return err
}
