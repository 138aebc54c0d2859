package services

import "testing"

func TestChi(t *testing.T) { check(t, "chi") }
