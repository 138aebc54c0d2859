package services

import "testing"

func TestPromHTTP(t *testing.T) { check(t, "promhttp") }
