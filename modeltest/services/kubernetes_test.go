package services

import "testing"

func TestKubernetes(t *testing.T) {
	checkRemote(t, check(t, "kubernetes"), map[string]int{"Cached": 0, "Version": 1})
}
