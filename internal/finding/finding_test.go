package finding

import (
	"fmt"
	"slices"
	"testing"
)

func TestGroupMakesOneFindingOfOneCause(t *testing.T) {
	at := func(pkg string, line int, group, message string, afar bool) Occurrence {
		return Occurrence{Position: Position{Package: pkg, Line: line}, Group: group, Message: message, Afar: afar}
	}
	for name, test := range map[string]struct {
		occurrences []Occurrence
		want        []string
	}{
		"shown beside the cause, and not at the wiring": {
			[]Occurrence{at("app", 1, "loop", "a", true), at("store", 9, "loop", "b", false), at("cli", 5, "other", "c", false)},
			[]string{"cli:5 x1", "store:9 x2"},
		},
		"the wiring of a cause that its package has reported": {
			[]Occurrence{
				{Position: Position{Package: "app", Line: 1}, Group: "loop", Home: "retry", Afar: true},
				{Position: Position{Package: "app", Line: 7}, Group: "loop", Home: "app"},
			},
			[]string{"app:7 x2"},
		},
		"two causes that read the same": {
			[]Occurrence{at("app", 1, "first", "a", false), at("app", 1, "second", "a", false)},
			[]string{"app:1 x2"},
		},
		"two causes of one package at one line of wiring": {
			[]Occurrence{
				{Position: Position{Package: "app", Line: 1}, Group: "create", Message: "a", Home: "cloud"},
				{Position: Position{Package: "app", Line: 1}, Group: "list", Message: "b", Home: "cloud"},
			},
			[]string{"app:1 x2"},
		},
		"a call that another package tells of better": {
			[]Occurrence{
				{Position: Position{Package: "cloud", Line: 3}, Group: "client", Topic: "create", Lesser: true},
				{Position: Position{Package: "cloud", Line: 4}, Group: "client", Topic: "delete", Lesser: true},
				{Position: Position{Package: "app", Line: 1}, Group: "deadline", Topic: "create"},
			},
			[]string{"app:1 x1", "cloud:4 x1"},
		},
		"two causes that read differently": {
			[]Occurrence{at("app", 1, "first", "a", false), at("app", 1, "second", "b", false)},
			[]string{"app:1 x1", "app:1 x1"},
		},
	} {
		var got []string
		for _, f := range Group(test.occurrences) {
			got = append(got, fmt.Sprintf("%s:%d x%d", f.Position.Package, f.Position.Line, len(f.Occurrences)))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
