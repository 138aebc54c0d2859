// The goroutine lies far below the loop, and is part of how one element is handled.
package app

import "cases/stub/backend"

func prefetch(name string) { go backend.Ping(name) }

func open(name string) { prefetch(name) }

func read(name string) { open(name) }

func ReadAll(names []string) {
	for _, name := range names {
		read(name)
	}
}
