// Each goroutine consumes one topic until a message cannot be read.
package app

import "cases/stub/backend"

type Broker interface {
	Messages(topic string) <-chan string
	Decode(message string) (string, error)
}

func Follow(broker Broker, topics []string) {
	for _, topic := range topics {
		go func() {
			backend.Ping(topic)
			for message := range broker.Messages(topic) {
				if _, err := broker.Decode(message); err != nil {
					return
				}
			}
		}()
	}
}
