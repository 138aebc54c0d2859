package stripe

import (
	"context"
	"math/rand"
	"time"

	"github.com/stripe/stripe-go/v87"
	"github.com/stripe/stripe-go/v87/charge"
)

func create(config *stripe.BackendConfig) error {
	client := stripe.NewClient("key", stripe.WithBackends(stripe.NewBackendsWithConfig(config)))
	_, err := client.V1Charges.Create(context.Background(), &stripe.ChargeCreateParams{})
	return err
}

func Default(url string) error { return create(&stripe.BackendConfig{URL: &url}) }

func Once(url string) error {
	return create(&stripe.BackendConfig{URL: &url, MaxNetworkRetries: stripe.Int64(0)})
}

func AroundDefault() (err error) {
	for range 3 { // want retrynonidempotent/freshkey
		if _, err = charge.New(&stripe.ChargeParams{Amount: stripe.Int64(100)}); err == nil {
			break
		}
		<-time.After(time.Duration(rand.Intn(100)) * time.Millisecond)
	}
	return err
}

func Keyed(ctx context.Context, client *stripe.Client, order string) (err error) {
	params := &stripe.ChargeCreateParams{}
	params.SetIdempotencyKey(order)
	for range 3 {
		if _, err = client.V1Charges.Create(ctx, params); err == nil {
			break
		}
		<-time.After(time.Duration(rand.Intn(100)) * time.Millisecond)
	}
	return err
}
