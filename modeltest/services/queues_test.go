package services

import "testing"

func TestQueues(t *testing.T) {
	a := check(t, "queues")
	checkRemote(t, a, map[string]int{"Commits": 1, "CommitsLater": 0, "SaramaWithContext": 2, "JetStream": 3})
	for _, call := range a.CallsFrom("JetStream") {
		if call.Stream {
			t.Errorf("%s is taken for a call that stays open", call)
		}
	}
}
