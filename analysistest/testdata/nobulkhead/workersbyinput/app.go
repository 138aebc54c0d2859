// The number of workers is the input's length, up to a cap.
package app

import (
	"runtime"

	"cases/stub/backend"
)

func Check(addresses []string, jobs <-chan string) {
	for range min(len(addresses), runtime.NumCPU()) {
		go func() {
			for job := range jobs {
				backend.Ping(job)
			}
		}()
	}
}
