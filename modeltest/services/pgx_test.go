package services

import "testing"

func TestPgx4(t *testing.T) { check(t, "pgx4") }

func TestPgx5(t *testing.T) { check(t, "pgx5") }
