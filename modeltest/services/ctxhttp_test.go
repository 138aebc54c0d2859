package services

import "testing"

func TestCtxHTTP(t *testing.T) { check(t, "ctxhttp") }
