package app

import (
	"net/http"
	"testing"
)

func Warm(tb testing.TB) {
	if _, err := http.Get("http://" + address); err != nil {
		tb.Fatal(err)
	}
}
