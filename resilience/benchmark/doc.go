// Package benchmark measures the success path of package resilience beside
// failsafe-go, gobreaker and cenkalti/backoff. It is a module of its own so that
// nobody else depends on them.
//
//	go test -bench . -count 6
package benchmark
