// Checkout takes a customer's request and hands it to the orders service, over HTTP.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"net"
	"net/http"
	"time"
)

var (
	listen  = flag.String("listen", "127.0.0.1:8080", "address to serve on")
	orders  = flag.String("orders", "http://127.0.0.1:8081", "URL of the orders service")
	timeout = flag.Duration("orders-timeout", 2*time.Second, "limit on one call to the orders service")
)

func main() {
	flag.Parse()
	client := &http.Client{Timeout: *timeout}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /checkout/{order}", func(w http.ResponseWriter, r *http.Request) {
		var err error
		for attempt := range 3 {
			if attempt > 0 {
				time.Sleep(rand.N(20 * time.Millisecond))
			}
			if err = placeOrder(r.Context(), client, r.PathValue("order")); err == nil {
				return
			}
		}
		http.Error(w, err.Error(), http.StatusBadGateway)
	})

	listener, err := net.Listen("tcp", *listen)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(listener.Addr())
	server := &http.Server{Handler: http.TimeoutHandler(mux, 10*time.Second, ""), ReadHeaderTimeout: time.Second}
	log.Fatal(server.Serve(listener))
}

func placeOrder(ctx context.Context, client *http.Client, order string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPut, *orders+"/orders/"+order, nil)
	if err != nil {
		return err
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= 500 {
		return fmt.Errorf("orders answered %s", response.Status)
	}
	return nil
}
