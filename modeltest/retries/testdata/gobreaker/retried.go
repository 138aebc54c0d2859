package gobreaker

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/sony/gobreaker/v2"
	"math/rand/v2"
)

func Regardless(ctx context.Context, client *http.Client) error {
	for attempt := 1; ; attempt++ { // want breaker/retried
		err := run(ctx, client, sound)
		if err == nil || attempt == 3 {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}

func ByErrorsIs(ctx context.Context, client *http.Client) error {
	for attempt := 1; ; attempt++ {
		err := run(ctx, client, sound)
		if err == nil || attempt == 3 || errors.Is(err, gobreaker.ErrOpenState) {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}

func ByEquality(ctx context.Context, client *http.Client) error {
	for attempt := 1; ; attempt++ {
		err := run(ctx, client, sound)
		if err == nil || attempt == 3 || err == gobreaker.ErrOpenState {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}

func ByState(ctx context.Context, client *http.Client) error {
	for attempt := 1; ; attempt++ {
		err := run(ctx, client, sound)
		if err == nil || attempt == 3 || sound.State() == gobreaker.StateOpen {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}

func ByText(ctx context.Context, client *http.Client) error {
	for attempt := 1; ; attempt++ {
		err := run(ctx, client, sound)
		if err == nil || attempt == 3 || strings.Contains(err.Error(), "open") {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}
