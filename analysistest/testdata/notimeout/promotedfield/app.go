// A literal may name the fields of an embedded client as its own.
package app

import (
	"net/http"
	"time"
)

type named struct {
	http.Client
	name string
}

func Bounded() error {
	client := &named{Timeout: time.Second, name: "stock"}
	_, err := client.Get("https://stock.example/")
	return err
}

func Endless() error {
	client := &named{name: "prices"} // want `notimeout/http`
	_, err := client.Get("https://prices.example/")
	return err
}
