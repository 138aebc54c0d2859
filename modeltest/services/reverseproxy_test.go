package services

import "testing"

func TestReverseProxy(t *testing.T) { check(t, "reverseproxy") }
