// Each goroutine is a subscription, which a library keeps open.
package app

import "cases/stub/backend"

type Broker interface{ Receive(topic string) error }

func Subscribe(broker Broker, topic string) {
	if backend.Ping("https://broker.example/topics/"+topic) == nil {
		broker.Receive(topic)
	}
}

func Follow(broker Broker, topics []string) {
	for _, topic := range topics {
		go Subscribe(broker, topic)
	}
}
