// Polling a decoded state tolerates errors on the way.
package app

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"cases/stub/backend"
)

func Await(ctx context.Context) error {
	for range 60 {
		time.Sleep(time.Second)
		var job struct{ State string }
		body, err := backend.Get(ctx, "https://api.example/orders")
		if err != nil {
			return err
		}
		json.Unmarshal(body, &job)
		switch job.State {
		case "done":
			return nil
		case "failed":
			return errors.New("job failed")
		}
	}
	return errors.New("still running")
}
