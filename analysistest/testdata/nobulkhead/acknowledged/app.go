// A broker holds back its next messages until the last are acknowledged.
package app

import (
	"log"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Delivery interface {
	Body() string
	Ack(multiple bool) error
}

func Consume(deliveries <-chan Delivery) {
	for delivery := range deliveries {
		go func() {
			_, err := web.Head("https://stock.example/" + delivery.Body())
			log.Println(err)
			delivery.Ack(false)
		}()
	}
}

func AckFirst(deliveries <-chan Delivery) {
	for delivery := range deliveries {
		delivery.Ack(false)
		go func() { // want `nobulkhead/element`
			_, err := web.Head("https://stock.example/" + delivery.Body())
			log.Println(err)
		}()
	}
}
