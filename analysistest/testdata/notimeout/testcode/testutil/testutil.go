package testutil

import (
	"net/http"
	"testing"
)

func Load(t testing.TB) { http.Get("https://api.example/orders") }
