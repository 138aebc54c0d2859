// No request waits for a job.
package main

import (
	"github.com/avast/retry-go/v4"

	"cases/stub/backend"
)

func main() {
	retry.Do(func() error { return backend.Ping("https://api.example/orders") }, retry.Attempts(10))
}
