package api

import (
	"net/http"
	"time"
)

type API struct {
	*http.ServeMux
	web *http.Client
}

func New() *API {
	a := &API{http.NewServeMux(), &http.Client{Timeout: 30 * time.Second}}
	a.HandleFunc("GET /orders", a.orders)
	return a
}

func (a *API) orders(w http.ResponseWriter, r *http.Request) { a.web.Get("https://api.example/orders") }
