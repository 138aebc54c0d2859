package services

import "testing"

func TestGin(t *testing.T) { check(t, "gin") }
