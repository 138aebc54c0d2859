package services

import "testing"

func TestGorm(t *testing.T) { check(t, "gorm") }
