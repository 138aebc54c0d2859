// Package resilience guards calls to a dependency with timeouts, retries, a
// circuit breaker, a bulkhead and a fallback.
//
// Build one [Policy] per dependency and run every call to it through [Do]:
//
//	var stock = resilience.MustNew(resilience.Config{
//		Name:    "stock",
//		Timeout: 2 * time.Second,
//		Retry:   resilience.Retry{Attempts: 3, Wait: 200 * time.Millisecond},
//	})
//
//	count, err := resilience.Do(ctx, stock, fetchCount, resilience.Idempotent())
//
// The order of the guards is fixed, from the outside in: total time, retry,
// kill switch, breaker, bulkhead, attempt timeout. The operation runs on the
// caller's goroutine and the package starts none of its own, so an operation
// must heed its context for a timeout to end it.
package resilience
