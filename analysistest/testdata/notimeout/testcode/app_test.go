package app

import (
	"net/http"
	"testing"
)

func TestLoad(t *testing.T) { http.Get("https://api.example/orders") }
