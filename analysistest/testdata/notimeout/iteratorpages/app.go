// An iterator makes the calls.
package main

import (
	"context"
	"iter"
	"log"
	"net/http"
)

func pages(ctx context.Context) iter.Seq2[*http.Response, error] {
	return func(yield func(*http.Response, error) bool) {
		req, _ := http.NewRequestWithContext(ctx, "GET", "https://api.example/orders", nil)
		for yield(http.DefaultClient.Do(req)) {
		}
	}
}

func main() {
	for _, err := range pages(context.Background()) { // want `notimeout/http`
		if err != nil {
			log.Fatal(err)
		}
	}
}
