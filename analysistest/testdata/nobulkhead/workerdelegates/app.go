// Each partition has one lasting worker, which waits for each call that it starts.
package app

import "cases/stub/backend"

func Start(partitions []string, next func() (string, bool)) {
	for _, partition := range partitions {
		go func() {
			for {
				batch, more := next()
				if !more {
					return
				}
				done := make(chan error)
				go func() { done <- backend.Ping(partition + batch) }()
				<-done
			}
		}()
	}
}
