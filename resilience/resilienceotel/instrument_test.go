package resilienceotel_test

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	exporter "go.opentelemetry.io/otel/exporters/prometheus"
	"go.opentelemetry.io/otel/sdk/metric"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resilienceotel"
)

// export instruments sources and returns a function that fetches the page that Prometheus would scrape.
func export(t *testing.T, sources ...resilience.Observable) (scrape func() string, stop func() error) {
	registry := prometheus.NewRegistry()
	reader, err := exporter.New(exporter.WithRegisterer(registry), exporter.WithoutScopeInfo())
	if err != nil {
		t.Fatal(err)
	}
	stop, err = resilienceotel.Instrument(metric.NewMeterProvider(metric.WithReader(reader)), sources...)
	if err != nil {
		t.Fatal(err)
	}
	return func() string {
		page := httptest.NewRecorder()
		promhttp.HandlerFor(registry, promhttp.HandlerOpts{}).ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		return page.Body.String()
	}, stop
}

func wantLines(t *testing.T, page string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !strings.Contains(page, line+"\n") {
			t.Errorf("no line %q in:\n%s", line, page)
		}
	}
}

func hang(ctx context.Context) (int, error) {
	<-ctx.Done()
	return 0, ctx.Err()
}

func TestOutageAsPrometheusSeesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := resilience.MustNew(resilience.Config{
			Name: "stock", Timeout: time.Second, Idempotent: true, Logger: slog.New(slog.DiscardHandler),
			Retry:   resilience.Retry{Attempts: 3},
			Breaker: resilience.Breaker{FailureRate: 0.5, MinCalls: 3, Window: time.Minute, OpenFor: time.Minute},
		})
		fallback, _ := resilience.NewFallback(p, resilience.FallbackConfig[int]{Value: new(0)})
		call := func() {
			count, err := resilience.Do(t.Context(), p, hang)
			fallback.Resolve(t.Context(), "", count, err)
		}
		scrape, stop := export(t, p)
		wantLines(t, scrape(), `resilience_circuit_state{name="stock"} 0`, `resilience_retries_total{name="stock"} 0`)

		call()
		call()
		wantLines(t, scrape(),
			`resilience_circuit_state{name="stock"} 2`,
			`resilience_circuit_transitions_total{name="stock",state="open"} 1`,
			`resilience_timeouts_total{name="stock"} 3`,
			`resilience_retries_total{name="stock"} 2`,
			`resilience_retries_refused_total{name="stock",reason="attempts_exhausted"} 1`,
			`resilience_rejections_total{name="stock",reason="circuit_open"} 1`,
			`resilience_fallbacks_total{name="stock",source="value"} 2`)

		if err := stop(); err != nil {
			t.Fatal(err)
		}
		call()
		wantLines(t, scrape(), `resilience_fallbacks_total{name="stock",source="value"} 2`)
	})
}

func TestShedderIsCounted(t *testing.T) {
	s, _ := resilience.NewShedder(resilience.ShedderConfig{Name: "api", Bulkhead: resilience.Bulkhead{MaxConcurrent: 1}})
	scrape, _ := export(t, s)
	s.Admit(t.Context())
	s.Admit(t.Context())
	wantLines(t, scrape(), `resilience_rejections_total{name="api",reason="bulkhead_full"} 1`)
}

func TestAlertRulesUseSeriesThatExistFromTheStart(t *testing.T) {
	rules, err := os.ReadFile("alerts.yml")
	if err != nil {
		t.Fatal(err)
	}
	names := regexp.MustCompile(`resilience_[a-z_]+`).FindAllString(string(rules), -1)
	if len(names) == 0 {
		t.Fatal("the rules name no metric")
	}
	scrape, _ := export(t, resilience.MustNew(resilience.Config{Name: "stock"}))
	page := scrape()
	for _, name := range names {
		if !strings.Contains(page, "\n"+name+"{") {
			t.Errorf("%s is not exported", name)
		}
	}
}
