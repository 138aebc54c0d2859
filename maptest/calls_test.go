package maptest

import (
	"fmt"
	"testing"
)

func TestEachSiteOnceWithWhatProtectsIt(t *testing.T) {
	dir := unpack(t, "shop")
	var calls []string
	for _, c := range mapOf(t, dir).Calls {
		calls = append(calls, fmt.Sprintf("%s:%d %s %s %s", c.File, c.Line, c.Protocol, c.Method, c.Timeout))
	}
	wantLines(t, calls, "main.go:28 http HEAD none", "backend/backend.go:22 http GET 3s", "backend/backend.go:32 http GET none",
		"backend/backend.go:37 http POST none", "backend/backend.go:42 http GET unknown", "token/token.go:13 http GET none", "token/token.go:19 http GET none")
	wantText(t, format(t, dir, "text"),
		"GET /price 3s 3s 1 safe open from: shop GET /cart, shop GET /price timeout: total 3s (backend/backend.go:14) timeout: read 1s",
		"fallback: backend.Price returns a default silently (backend/backend.go:24)",
		"POST /events none unbounded 1 no key closed from: backend Audit",
		"HEAD /up none unbounded 1 safe closed from: shop go shop.poll",
		"GET /price 4s 1 × 3s 3s 75% 1 allow 2.8s a try",
		"GET /stock 4s, not carried 1 × none unbounded - 1 overrun",
		"channel semaphore of 8 (backend/backend.go:15) backend/backend.go:22: backend.Price holds it for up to 3s "+
			"backend/backend.go:32: backend.Stock can hold it without bound",
		"token/token.go:13: token.Refresh can hold it without bound token/token.go:19: token.Revoke can hold it",
		"not verified the timeout in backend.Borrowed (backend/backend.go:42)")
}

func TestStatedDependencies(t *testing.T) {
	dir := unpack(t, "shop")
	run(t, dir, 0, "-check")
	write(t, dir, ".resilvet.yml", `
dependencies:
  "*.example": {owner: platform}
  prices.example: {owner: pricing, criticality: critical, fallback-approved-by: risk-board}
  stock.example: {criticality: critical, gateway-timeout: 500ms, gateway-attempts: 2}
  misspelt.test: {owner: nobody}
`)
	text, _ := run(t, dir, 1, "-check")
	wantText(t, text, "audit.example owned by platform", "prices.example critical; owned by pricing; fallback approved by risk-board",
		"GET /stock 4s, not carried 2 × 500ms 1s 25% 2", "the setting dependencies: misspelt.test: it names nothing")
	const fault = "critical-fallback: prices.example is critical, but when it fails, backend.Price returns a default silently"
	wantLines(t, mapOf(t, dir).faults(), fault)
	wantLines(t, mapOf(t, t.TempDir(), "-merge", write(t, dir, "map.json", format(t, dir, "json"))).faults(), fault)
}

func TestRunTimeFindingsShowAtTheirCalls(t *testing.T) {
	dir := unpack(t, "shop")
	write(t, dir, "seen.json", `{"version": 1, "findings": [
		{"rule": "notimeout", "kind": "http", "file": "backend.go", "line": 42, "message": "no deadline"},
		{"rule": "nojitter", "kind": "fixed", "file": "../backend/backend.go", "line": 32, "message": "in lockstep"},
		{"rule": "cascade", "kind": "dropped", "file": "gone.go", "line": 32, "message": "stray"}]}`)
	wantText(t, format(t, dir, "text", "-runtime", "seen.json"), "at run time: no deadline (notimeout/http) prices.example",
		"at run time: in lockstep (nojitter/fixed) tokens.example", `the run-time finding at gone.go:32, "stray"`)
	wantText(t, format(t, dir, "html", "-runtime", "seen.json"), "at run time</mark><div>in lockstep (nojitter/fixed)")
}

func TestBrokenPackageIsNotVerified(t *testing.T) {
	dir := unpack(t, "shop")
	write(t, dir, "broken/broken.go", "package broken\n\nvar x int = true\n")
	text, _ := run(t, dir, 2)
	wantText(t, text, "prices.example", "the package example.com/shop/broken: it could not be analysed")
}

func TestBadInput(t *testing.T) {
	dir := unpack(t, "shop")
	for _, c := range []struct{ flag, content, want string }{
		{"-merge", "nonsense", "not a saved map"},
		{"-merge", `{"version": 2, "calls": []}`, "not a map of version 1"},
		{"-merge", `{"version": 1, "findings": []}`, "not a map of version 1"},
		{"-merge", `{"version": 1, "calls": [null]}`, "a call is incomplete"},
		{"-merge", `{"version": 1, "calls": [{"id": "x", "reaches": [{"schedule": [{}]}]}]}`, "a call is incomplete"},
		{"-merge", `{"version": 1, "calls": [{"timeout": "-1s"}]}`, "not a positive duration"},
		{"-runtime", `{"version": 1, "calls": []}`, "not a list of findings"},
		{"-config", "dependencies:\n  a:\n    criticality: high", `input:3: criticality is "high"`},
		{"-config", "dependencies:\n  a:\n    onwer: b", `input:3: unknown key "onwer"; the keys are owner,`},
		{"-source-url", "", "want an http or https address"},
		{"-format", "", "choose from html, json, markdown, text"},
	} {
		write(t, dir, "input", c.content)
		_, complaint := run(t, dir, 2, c.flag, "input")
		wantText(t, complaint, c.want)
	}
}
