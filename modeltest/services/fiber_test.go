package services

import "testing"

func TestFiber2(t *testing.T) { check(t, "fiber2") }

func TestFiber3(t *testing.T) { check(t, "fiber3") }
