// A queue of different items is no retry.
package app

import (
	"log"

	"cases/stub/backend"
)

func Crawl(queue []string) {
	for len(queue) > 0 {
		next := queue[0]
		queue = queue[1:]
		if backend.Ping(next) != nil {
			continue
		}
		log.Print(next)
	}
}
