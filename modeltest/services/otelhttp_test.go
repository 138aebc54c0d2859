package services

import "testing"

func TestOtelHTTP(t *testing.T) { check(t, "otelhttp") }
