package services

import "testing"

func TestGoogle(t *testing.T) { check(t, "google") }
