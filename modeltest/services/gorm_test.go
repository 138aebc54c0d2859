package services

import (
	"testing"
	"time"
)

func TestGorm(t *testing.T) {
	a := check(t, "gorm")
	checkRemote(t, a, map[string]int{"Pings": 1, "Lazy": 0, "DryRun": 0, "Generic": 1})
	compareTimeout(t, a, "DefaultTimeout", time.Second)
}
