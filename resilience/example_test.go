package resilience_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

func Example() {
	stock := resilience.MustNew(resilience.Config{
		Name:     "stock",
		Timeout:  2 * time.Second,
		Retry:    resilience.Retry{Attempts: 3, Wait: 200 * time.Millisecond},
		Breaker:  resilience.Breaker{FailureRate: 0.5, MinCalls: 20, Window: 10 * time.Second, OpenFor: 30 * time.Second},
		Bulkhead: resilience.Bulkhead{MaxConcurrent: 50},
	})
	counts, err := resilience.NewFallback(stock, resilience.FallbackConfig[int]{MaxAge: 5 * time.Minute})
	if err != nil {
		log.Fatal(err)
	}

	ctx := context.Background()
	for _, outage := range []error{nil, errors.New("the stock service is down")} {
		count, err := resilience.Do(ctx, stock, func(context.Context) (int, error) { return 7, outage }, resilience.Idempotent())
		result, err := counts.Resolve(ctx, "sku-1", count, err)
		switch {
		case err != nil:
			log.Fatal(err)
		case result.Degraded != nil:
			fmt.Println(result.Value, "from", result.Degraded.Source, "because", result.Degraded.Cause)
		default:
			fmt.Println(result.Value)
		}
	}
	// Output:
	// 7
	// 7 from last_good because the stock service is down
}
