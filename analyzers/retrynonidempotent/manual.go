package retrynonidempotent

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "retrynonidempotent",
	Title: "A retry can apply a write twice.",
	Text: "A timeout, a reset or a 5xx does not say that the server did nothing. If a POST or PATCH is then sent again, " +
		"the card is charged or the order placed twice, unless a key lets the server recognise the repeat.\n\n" +
		"A retry is the same operation run again because it failed: a loop, a `goto`, recursion, a helper, a " +
		"`RoundTripper` or a library. Pagination, polling, periodic jobs and loops over different items are not " +
		"retries. Mark a request that is safe to repeat with `//resilvet:idempotent REASON`, or list its path under " +
		"`idempotent-paths`.",
	Bad: bad, Good: good, Cured: cured,
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "nokey", Severity: finding.Warning,
			Reported: "A POST or PATCH with no idempotency key is retried after a failure that the server may have applied. The retry " +
				"may be in a transport or a library.",
			Clean: "Other methods; one key for all attempts, in a header, the query or the body (`X-Request-Id` is not one; see " +
				"`key-headers`); an event's own id, such as `eventId` or `uuid`; `If-Match` or `If-None-Match`; a chunk with `Content-Range` or `Upload-Offset`; a retry only after 429, 401 or a failure to connect; a GraphQL " +
				"or Elasticsearch query, a client-credentials grant or a sign-in, a Prometheus or InfluxDB write; a dependency's own loop round a request of its own.",
			Cure: "make one key before the first attempt and send it as Idempotency-Key, if the server honours it",
		},
		{
			Name: "anymethod", Severity: finding.Warning,
			Reported: "An exported helper or a `RoundTripper` retries whatever request it is given after such a failure.",
			Clean: "A test of the method or of a key; a layer that is unexported or `internal`, and that only safe requests reach; a layer that `nokey` " +
				"already names in the package.",
			Cure: "retry only idempotent methods, and requests that carry an idempotency key",
		},
		{
			Name: "freshkey", Severity: finding.Error,
			Reported: "The key is made inside the retry, from randomness, the clock or the attempt number.",
			Clean:    "A key made before the first attempt, or derived from the request's content.",
			Cure:     "make the key once, before the first attempt",
		},
		{
			Name: "body", Severity: finding.Error,
			Reported: "A retry, or a failover to another address, sends a reader that the first attempt has drained. `Clone` and " +
				"`WithContext` share the body.",
			Clean: "A new reader for each attempt; `Seek` or `Reset`; `Body` set from `GetBody`; a library that rewinds.",
			Cure:  "make a new reader for each attempt, or set Body from GetBody",
		},
		{
			Name: "grpc", Severity: finding.Warning, Strict: true,
			Reported: "A unary gRPC call is retried after a failure that the server may have applied.",
			Clean:    "A call marked `//resilvet:idempotent`; a stream.",
			Cure:     "say why it is safe with //resilvet:idempotent, or send a request id that the server remembers",
		},
		{
			Name: "insert", Severity: finding.Warning, Strict: true,
			Reported: "A SQL `INSERT` is retried outside a transaction.",
			Clean:    "A retry of the whole transaction; `ON CONFLICT`.",
			Cure:     "add a unique key and ON CONFLICT DO NOTHING, or retry a whole transaction",
		},
	},
}

const bad = `package pay

import (
	"bytes"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: 2 * time.Second}

func Charge(url string, order []byte) error {
	return backoff.Retry(func() error {
		req, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(order))
		if err != nil {
			return backoff.Permanent(err)
		}
		resp, err := client.Do(req)
		if err != nil {
			return err
		}
		return resp.Body.Close()
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 2))
}
`

const good = `package pay

import (
	"bytes"
	"crypto/rand"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: 2 * time.Second}

func Charge(url string, order []byte) error {
	key := rand.Text()
	return backoff.Retry(func() error {
		req, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(order))
		if err != nil {
			return backoff.Permanent(err)
		}
		req.Header.Set("Idempotency-Key", key)
		resp, err := client.Do(req)
		if err != nil {
			return err
		}
		return resp.Body.Close()
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 2))
}
`

const cured = `package pay

import (
	"bytes"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var policy = resilience.MustNew(resilience.Config{
	Name:    "bank",
	Timeout: 2 * time.Second,
	Retry:   resilience.Retry{Attempts: 3, Wait: 200 * time.Millisecond},
})

var client = resiliencehttp.NewClient(policy)

func Charge(url string, order []byte) error {
	req, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(order))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", resilience.NewKey())
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
`
