package services

import "testing"

func TestKubernetes(t *testing.T) { check(t, "kubernetes") }
