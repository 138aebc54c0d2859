// Each topic's worker makes one call, and then serves its queue.
package app

import "cases/stub/backend"

type worker struct {
	queue chan string
	seen  int
}

func (w *worker) run(topic string) {
	backend.Ping(topic)
	for range w.queue {
		w.seen++
	}
}

func Start(topics []string) {
	for _, topic := range topics {
		go (&worker{queue: make(chan string)}).run(topic)
	}
}
