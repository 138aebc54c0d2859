package services

import "testing"

func TestMongo1(t *testing.T) {
	checkRemote(t, check(t, "mongo1"), map[string]int{"Pooled": 1, "Aborts": 0, "Decrypts": 0, "Lazy": 0})
}

func TestMongo2(t *testing.T) {
	checkRemote(t, check(t, "mongo2"), map[string]int{"Pooled": 1, "Aborts": 0, "Decrypts": 0})
}
