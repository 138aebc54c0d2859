// The caller chooses the number of workers.
package app

import "cases/stub/backend"

func Check(jobs <-chan string, workers int) {
	for range workers {
		go func() {
			for job := range jobs {
				backend.Ping(job)
			}
		}()
	}
}
