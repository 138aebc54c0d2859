package fasthttp

import (
	"errors"
	"net/http"
	"time"

	"github.com/valyala/fasthttp"
)

func Starter() error {
	client := &http.Client{Timeout: time.Second}
	return fasthttp.ListenAndServe(":8080", func(ctx *fasthttp.RequestCtx) { // want notimeout/server
		go client.Get("http://mail/send") // want nobulkhead/request
	})
}

func Limited() error {
	server := &fasthttp.Server{ReadTimeout: time.Second, Handler: fasthttp.TimeoutHandler(func(ctx *fasthttp.RequestCtx) {
		req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://stock/items", nil)
		new(http.Client).Do(req) // want notimeout/http
	}, time.Second, "")}
	return server.ListenAndServe(":8080")
}

func DefaultClient() {
	fasthttp.Get(nil, "http://stock/items")            // want notimeout/http
	fasthttp.GetTimeout(nil, "http://stock/items", 30) // want notimeout/unit
}

func RequestTimeout() error {
	req := fasthttp.AcquireRequest()
	req.SetRequestURI("http://stock/items")
	req.SetTimeout(time.Second)
	return new(fasthttp.Client).Do(req, nil)
}

func Unknown(client *fasthttp.Client, req *fasthttp.Request) error { return client.Do(req, nil) }

func charge() *fasthttp.Request {
	req := fasthttp.AcquireRequest()
	req.SetRequestURI("http://pay/charges")
	req.Header.SetMethod(fasthttp.MethodPost)
	return req
}

func RetriedPost() error {
	client := &fasthttp.Client{ReadTimeout: time.Second}
	req, resp := charge(), fasthttp.AcquireResponse()
	for range 2 { // want retrynonidempotent/nokey "POST /charges"
		if client.Do(req, resp) == nil && resp.StatusCode() < 500 {
			return nil
		}
	}
	return errors.New("no answer")
}

func KeyedPost(client *fasthttp.Client, key string) error {
	req, resp := charge(), fasthttp.AcquireResponse()
	req.Header.Set("Idempotency-Key", key)
	for range 2 {
		if client.Do(req, resp) == nil && resp.StatusCode() < 500 {
			return nil
		}
	}
	return errors.New("no answer")
}

func send(client *fasthttp.Client, method, url string) error {
	req := fasthttp.AcquireRequest()
	req.SetRequestURI(url)
	req.Header.SetMethod(method)
	return client.DoTimeout(req, fasthttp.AcquireResponse(), time.Minute)
}

func Get(url string) error    { return send(&fasthttp.Client{}, "GET", url) }
func Put(url string) error    { return send(&fasthttp.Client{}, "PUT", url) }
func Post(url string) error   { return send(&fasthttp.Client{}, "POST", url) }
func Delete(url string) error { return send(&fasthttp.Client{}, "DELETE", url) }
func Twice(url string) error  { return send(&fasthttp.Client{MaxIdemponentCallAttempts: 2}, "GET", url) }
