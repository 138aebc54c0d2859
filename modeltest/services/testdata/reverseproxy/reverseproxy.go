package reverseproxy

import (
	"net/http"
	"net/http/httputil"
	"net/url"
	"time"
)

func serve(h http.Handler) error {
	return (&http.Server{Handler: h, ReadTimeout: time.Second}).ListenAndServe()
}

func Bare(target *url.URL) error {
	proxy := httputil.NewSingleHostReverseProxy(target) // want notimeout/http "the reverse proxy"
	return serve(proxy)
}

func HeaderLimit(target *url.URL) error {
	return serve(&httputil.ReverseProxy{
		Rewrite:   func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport: &http.Transport{ResponseHeaderTimeout: time.Second},
	})
}

func Deadline(target *url.URL) error {
	return serve(http.TimeoutHandler(httputil.NewSingleHostReverseProxy(target), time.Second, ""))
}
