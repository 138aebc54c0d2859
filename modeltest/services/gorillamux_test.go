package services

import "testing"

func TestGorillaMux(t *testing.T) { check(t, "gorilla") }
