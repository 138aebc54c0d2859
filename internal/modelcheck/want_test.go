package modelcheck

import "testing"

func TestWantNoticesEachKindOfDifference(t *testing.T) {
	a := Analyse(t, "testdata/sample")
	a.Want(t)
	if calls := a.CallsFrom("Fetch"); len(calls) != 1 || calls[0].Method != "GET" {
		t.Errorf("calls from Fetch: got %v, want one GET", calls)
	}
	for name, c := range map[string]struct {
		wanted []expectation
		only   []string
		count  int
	}{
		"not asked for":     {count: 1},
		"of another rule":   {only: []string{"nojitter"}},
		"on another line":   {wanted: []expectation{{"sample.go", 5, "notimeout/http", ""}}, count: 2},
		"with another text": {wanted: []expectation{{"sample.go", 6, "notimeout/http", "POST"}}, count: 2},
	} {
		if got := differences(c.wanted, a.Occurrences, c.only); len(got) != c.count {
			t.Errorf("a finding %s: got %q, want %d differences", name, got, c.count)
		}
	}
}
