package services

import "testing"

func TestHTTPRouter(t *testing.T) { check(t, "httprouter") }
