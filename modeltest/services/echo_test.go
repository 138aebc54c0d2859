package services

import "testing"

func TestEcho4(t *testing.T) { check(t, "echo4") }

func TestEcho5(t *testing.T) { check(t, "echo5") }
