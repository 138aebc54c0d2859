package services

import "testing"

func TestGoogle(t *testing.T) {
	checkRemote(t, check(t, "google"), map[string]int{"Project": 0, "Lazy": 0})
}
