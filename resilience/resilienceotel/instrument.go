// Package resilienceotel reports the events of resilience policies as
// OpenTelemetry metrics. alerts.yml holds example Prometheus rules for them.
package resilienceotel

import (
	"context"
	"errors"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"

	"github.com/resilvet/resilvet/resilience"
)

var counterSpecs = map[resilience.EventKind]struct{ name, description string }{
	resilience.StateChanged: {"resilience.circuit.transitions", "Changes of circuit state, by the state entered."},
	resilience.TimedOut:     {"resilience.timeouts", "Attempts that timed out."},
	resilience.Retried:      {"resilience.retries", "Retries scheduled."},
	resilience.RetryRefused: {"resilience.retries.refused", "Transient failures that were not retried, by reason."},
	resilience.Rejected:     {"resilience.rejections", "Calls stopped by a breaker, bulkhead, shedder or kill switch, by reason."},
	resilience.FellBack:     {"resilience.fallbacks", "Degraded answers, by source."},
}

// watchedSeries start at zero, since a rate cannot see the jump with which a series appears.
var watchedSeries = []resilience.Event{
	{Kind: resilience.TimedOut},
	{Kind: resilience.Retried},
	{Kind: resilience.RetryRefused, Reason: resilience.ReasonBudget},
	{Kind: resilience.FellBack, Source: resilience.FromLastGood},
	{Kind: resilience.FellBack, Source: resilience.FromFunc},
	{Kind: resilience.FellBack, Source: resilience.FromValue},
}

// Instrument reports the given policies and shedders until stop is called.
// Every series has their name in the attribute "name".
func Instrument(provider metric.MeterProvider, sources ...resilience.Observable) (stop func() error, err error) {
	meter := provider.Meter("github.com/resilvet/resilvet/resilience/resilienceotel")
	counts, err := newCounters(meter)
	if err != nil {
		return nil, err
	}
	var policies []*resilience.Policy
	for _, source := range sources {
		if p, ok := source.(*resilience.Policy); ok {
			policies = append(policies, p)
			counts.start(p.Name())
		}
	}
	states, err := observeStates(meter, policies)
	if err != nil {
		return nil, err
	}
	var stops []func()
	for _, source := range sources {
		stops = append(stops, source.Observe(func(ctx context.Context, e resilience.Event) { counts.add(ctx, e, 1) }))
	}
	return func() error {
		for _, stop := range stops {
			stop()
		}
		return states.Unregister()
	}, nil
}

// observeStates reads each state at collection, so that events arriving out of
// order cannot leave the gauge wrong.
func observeStates(meter metric.Meter, policies []*resilience.Policy) (metric.Registration, error) {
	gauge, err := meter.Int64ObservableGauge("resilience.circuit.state", metric.WithDescription("0 closed, 1 half-open, 2 open."))
	if err != nil {
		return nil, err
	}
	return meter.RegisterCallback(func(_ context.Context, o metric.Observer) error {
		for _, p := range policies {
			o.ObserveInt64(gauge, int64(p.State()), metric.WithAttributes(attribute.String("name", p.Name())))
		}
		return nil
	}, gauge)
}

type counters map[resilience.EventKind]metric.Int64Counter

func newCounters(meter metric.Meter) (c counters, err error) {
	c = counters{}
	for kind, spec := range counterSpecs {
		counter, failure := meter.Int64Counter(spec.name, metric.WithDescription(spec.description))
		c[kind], err = counter, errors.Join(err, failure)
	}
	return c, err
}

func (c counters) start(name string) {
	for _, e := range watchedSeries {
		e.Name = name
		c.add(context.Background(), e, 0)
	}
}

func (c counters) add(ctx context.Context, e resilience.Event, n int64) {
	counter, ok := c[e.Kind]
	if !ok {
		return // a kind newer than this module
	}
	attributes := []attribute.KeyValue{attribute.String("name", e.Name)}
	switch e.Kind {
	case resilience.StateChanged:
		attributes = append(attributes, attribute.String("state", e.To.String()))
	case resilience.RetryRefused, resilience.Rejected:
		attributes = append(attributes, attribute.String("reason", string(e.Reason)))
	case resilience.FellBack:
		attributes = append(attributes, attribute.String("source", string(e.Source)))
	}
	counter.Add(ctx, n, metric.WithAttributes(attributes...))
}
