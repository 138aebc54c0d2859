package maptest

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const checkout = "POST /checkout/{order}"

func TestExampleChain(t *testing.T) {
	m := mapOf(t, example)
	wantLines(t, m.chain(t, checkout).lines(),
		"0 PUT /orders/*: deadline 10s carried true, timeout 2s takes 6.04s, 3 requests, overrun false",
		"1 Ledger/Reserve: deadline 2s carried false, timeout 2.5s takes 7.54s, 9 requests, overrun true 450ms",
		"2 POST /v1/holds: deadline 2s carried false, timeout 1s takes 3.04s, 27 requests, overrun true 450ms")
	wantLines(t, m.chain(t, "PUT /orders/{id}").lines()[1:],
		"1 POST /v1/holds: deadline 2.5s carried true, timeout 1s takes 3.04s, 9 requests, overrun true 570ms")
	wantLines(t, m.faults(),
		"amplification: one request to checkout POST /checkout/{order} can send Ledger/Reserve from orders this often: 3 × 3 = 9",
		"amplification: one request to checkout POST /checkout/{order} can send POST /v1/holds from ledger this often: 3 × 3 × 3 = 27",
		"exceeds: checkout gives orders 2s, and orders gives Ledger/Reserve 2.5s",
		"retries: orders gives ledger 2.5s, and its 3 attempts of POST /v1/holds can take 3.04s")
	run(t, example, 1, "-check")
	run(t, example, 0, "-check", "./checkout")
}

func TestMergedMapsEqualTheWhole(t *testing.T) {
	var args []string
	for _, service := range []string{"orders", "ledger", "checkout", "orders"} {
		args = append(args, "-merge", write(t, t.TempDir(), "map.json", format(t, example, "json", "./"+service)))
	}
	if merged, whole := format(t, t.TempDir(), "json", args...), format(t, example, "json"); merged != whole {
		t.Errorf("merged:\n%s\nwhole:\n%s", merged, whole)
	}
	run(t, example, 1, append(args[:4], "-check", "./checkout")...)
}

func TestFailingBankGetsTheRequestsOnTheMap(t *testing.T) {
	var requests atomic.Int32
	placeOrder(t, func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	got, want := strconv.Itoa(int(requests.Load())), string(mapOf(t, example).chain(t, checkout).Requests)
	if t.Logf("the bank got %s requests, and the map says %s", got, want); got != want {
		t.Fail()
	}
}

// The time is compared in whole attempts, so the speed of the machine does not decide it.
func TestHangingBankTakesTheTimeOnTheMap(t *testing.T) {
	took := placeOrder(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	c := mapOf(t, example).chain(t, checkout)
	worst, err := time.ParseDuration(c.Latency)
	must(t, err)
	attempt, err := time.ParseDuration(c.Hops[0].Timeout)
	must(t, err)
	if t.Logf("the request took %s, and the map says %s", took, worst); took/attempt != worst/attempt {
		t.Fail()
	}
}

var buildServices = sync.OnceValue(func() error { return build(example, "./...") })

// placeOrder sends one request through the three services, which must fail, and returns how long that took.
func placeOrder(t *testing.T, bank http.HandlerFunc) time.Duration {
	must(t, buildServices())
	last := httptest.NewServer(bank)
	t.Cleanup(last.Close)
	ledger := start(t, "ledger", "-bank", last.URL)
	orders := start(t, "orders", "-ledger", ledger)
	first := start(t, "checkout", "-orders", "http://"+orders)

	began := time.Now()
	response, err := http.Post("http://"+first+"/checkout/7", "", nil)
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusBadGateway {
		t.Errorf("checkout answered %s", response.Status)
	}
	return time.Since(began)
}

// start runs a service on a free port, and returns its address.
func start(t *testing.T, service string, args ...string) string {
	cmd := exec.CommandContext(t.Context(), filepath.Join(bin, service), append(args, "-listen", "127.0.0.1:0")...)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's end kills it
	address, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return strings.TrimSpace(address)
}
