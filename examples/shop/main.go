// Command shop is a small service with one of each headline fault, for trying resilvet on.
package main

import (
	"io"
	"log"
	"net/http"
	"time"

	"example.com/shop/bank"
)

type shop struct{ bank *bank.Client }

func (s *shop) pay(w http.ResponseWriter, r *http.Request) {
	var err error
	for range 3 {
		if err = s.bank.Charge(r.Context(), r.FormValue("order")); err == nil {
			return
		}
		time.Sleep(time.Second)
	}
	http.Error(w, err.Error(), http.StatusBadGateway)
}

func rates(w http.ResponseWriter, _ *http.Request) {
	resp, err := http.Get("https://rates.example/latest")
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer resp.Body.Close()
	io.Copy(w, resp.Body)
}

func main() {
	s := &shop{bank: bank.New("https://bank.example", bank.WithTimeout(30*time.Second))}
	mux := http.NewServeMux()
	mux.Handle("POST /pay", http.TimeoutHandler(http.HandlerFunc(s.pay), 10*time.Second, "busy"))
	mux.HandleFunc("GET /rates", rates)
	server := &http.Server{Addr: "localhost:8080", Handler: mux, ReadHeaderTimeout: 5 * time.Second}
	log.Fatal(server.ListenAndServe())
}
