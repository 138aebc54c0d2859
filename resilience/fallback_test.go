package resilience_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

func newFallback(t *testing.T, p *resilience.Policy, c resilience.FallbackConfig[string]) *resilience.Fallback[string] {
	t.Helper()
	f, err := resilience.NewFallback(p, c)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func wantDegraded(t *testing.T, got resilience.Result[string], err error, value string, source resilience.Source, age time.Duration) {
	t.Helper()
	if err != nil || got.Degraded == nil || got.Value != value || got.Degraded.Source != source || got.Degraded.Age != age {
		t.Fatalf("got %q, %+v, %v; want %q from %s, %v old", got.Value, got.Degraded, err, value, source, age)
	}
}

func TestFallbackTriesLastGoodThenFuncThenValue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := t.Context()
		f := newFallback(t, policy(resilience.Config{}), resilience.FallbackConfig[string]{
			MaxAge: time.Minute,
			Func: func(_ context.Context, key string, _ error) (string, error) {
				if key != "a" {
					return "", errStrange
				}
				return "computed", nil
			},
			Value: new("default"),
		})
		f.Resolve(ctx, "a", "live", nil)

		time.Sleep(time.Minute)
		got, err := f.Resolve(ctx, "a", "", errDown)
		wantDegraded(t, got, err, "live", resilience.FromLastGood, time.Minute)
		got, err = f.Resolve(ctx, "b", "", errDown)
		wantDegraded(t, got, err, "default", resilience.FromValue, 0)

		time.Sleep(time.Nanosecond)
		got, err = f.Resolve(ctx, "a", "", errDown)
		wantDegraded(t, got, err, "computed", resilience.FromFunc, 0)
	})
}

func TestNoFallback(t *testing.T) {
	ctx := t.Context()
	f := newFallback(t, policy(resilience.Config{}), resilience.FallbackConfig[string]{MaxAge: time.Hour, MaxKeys: 2})
	for _, key := range []string{"evicted", "revoked", "kept"} {
		f.Resolve(ctx, key, "live", nil)
	}
	wantIs(t, errOf(f.Resolve(ctx, "evicted", "", errDown)), errDown)
	wantIs(t, errOf(f.Resolve(ctx, "revoked", "", errRefused)), errRefused)
	wantIs(t, errOf(f.Resolve(ctx, "revoked", "", errDown)), errDown)
	wantIs(t, errOf(f.Resolve(ctx, "kept", "", errDown)), nil)

	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	wantIs(t, errOf(f.Resolve(cancelled, "kept", "", context.Canceled)), context.Canceled)
}

func TestInvalidFallbackIsRefused(t *testing.T) {
	critical := policy(resilience.Config{Critical: true})
	wantIs(t, errOf(resilience.NewFallback(critical, resilience.FallbackConfig[bool]{Value: new(true)})), resilience.ErrCritical)
	if _, err := resilience.NewFallback(policy(resilience.Config{}), resilience.FallbackConfig[bool]{}); err == nil {
		t.Error("a fallback was built with nothing to fall back to")
	}
}
