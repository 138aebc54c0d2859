package maptest

import (
	"fmt"
	"testing"
)

func requestsFromHome(t *testing.T, m saved) (lines []string) {
	for _, hop := range m.chain(t, "/home").Hops {
		lines = append(lines, fmt.Sprint(hop.Depth, " ", hop.Request, " ", hop.Deadline))
	}
	return lines
}

func TestOnlyASoleMatchIsLinked(t *testing.T) {
	dir := unpack(t, "links")
	m := mapOf(t, dir)
	wantLines(t, requestsFromHome(t, m), "0 GET /users/* none", "1 GET /profile 8s", "1 GET /seen none",
		"0 GET /search none", "0 POST /users/1 none", "0 GET /v1/things none", "0 GET none")
	wantLines(t, m.faults(), "exceeds: front gives users 8s, and users gives GET /profile 10s")
	wantText(t, format(t, dir, "text"), "front → catalog: GET /ping", "2 handlers match, among them catalog GET /search and users GET /search")
}

func TestDeclaredLinks(t *testing.T) {
	dir := unpack(t, "links")
	write(t, dir, ".resilvet.yml", "links:\n  users.example: none\n  either.example: catalog\n  front.opaque: users /v1/\n  outside.example: billing\n")
	m := mapOf(t, dir)
	wantLines(t, requestsFromHome(t, m), "0 GET /users/* none", "0 GET /search none", "1 GET /items 8s",
		"0 POST /users/1 none", "0 GET /v1/things none", "0 GET none", "1 GET /old 8s")
	wantLines(t, m.faults(), "outlives: front gives catalog 8s, but that deadline does not reach GET /items, which has no limit of its own")
	wantText(t, format(t, dir, "text"), "the settings link it to billing, which has no such handler")
}

func TestCycleEnds(t *testing.T) {
	dir := unpack(t, "links")
	write(t, dir, ".resilvet.yml", "links:\n  profiles.example: front /home\n")
	for _, name := range []string{"text", "html"} {
		wantText(t, format(t, dir, name), "it comes back to front /home")
	}
}
