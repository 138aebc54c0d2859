package services

import "testing"

func TestPgx4(t *testing.T) {
	checkRemote(t, check(t, "pgx4"), map[string]int{"Connects": 1, "Lazy": 0})
}

func TestPgx5(t *testing.T) {
	a := check(t, "pgx5")
	checkRemote(t, a, map[string]int{"Connects": 3, "Lazy": 0, "Prepares": 1})
	for _, call := range a.CallsFrom("Prepares") {
		if call.Method != "" {
			t.Errorf("a statement's name is taken for the verb %s", call.Method)
		}
	}
}
