package services

import "testing"

func TestCORS(t *testing.T) { check(t, "cors") }
