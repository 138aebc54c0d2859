package hystrix

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/afex/hystrix-go/hystrix"
	"math/rand/v2"
)

func get() error {
	_, err := (&http.Client{Timeout: time.Second}).Get("http://stock.invalid")
	return err
}

func Configure() {
	hystrix.ConfigureCommand("stock", hystrix.CommandConfig{Timeout: 500}) // want breaker/defaults
	hystrix.ConfigureCommand("sound", hystrix.CommandConfig{Timeout: 500, ErrorPercentThreshold: 25})
	hystrix.ConfigureCommand("slip", hystrix.CommandConfig{Timeout: int(time.Second), ErrorPercentThreshold: 25}) // want notimeout/unit
	hystrix.Configure(map[string]hystrix.CommandConfig{"hasty": {RequestVolumeThreshold: 3}})                     // want breaker/volume
}

func Each(ids []string) {
	for range ids {
		hystrix.Go("stock", get, nil)
	}
}

func Abandoned(url string) error {
	return hystrix.DoC(context.Background(), "stock", func(ctx context.Context) error { // want notimeout/http
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		_, err := http.DefaultClient.Do(request)
		return err
	}, nil)
}

func Regardless() error {
	for attempt := 1; ; attempt++ { // want breaker/retried
		err := hystrix.Do("stock", get, nil)
		if err == nil || attempt == 3 {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}

func ByErrorsIs() error {
	for attempt := 1; ; attempt++ {
		err := hystrix.Do("stock", get, nil)
		if err == nil || attempt == 3 || errors.Is(err, hystrix.ErrCircuitOpen) {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}

func ByEquality() error {
	for attempt := 1; ; attempt++ {
		err := hystrix.Do("stock", get, nil)
		if err == nil || attempt == 3 || err == hystrix.ErrCircuitOpen {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}
