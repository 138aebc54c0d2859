package policy

import (
	"time"

	"github.com/sony/gobreaker/v2"
)

func For(name string) gobreaker.Settings {
	return gobreaker.Settings{Name: name, Interval: time.Minute}
}
