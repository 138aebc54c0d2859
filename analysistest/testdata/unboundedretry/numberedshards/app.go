// A loop that passes its count on asks for another shard in each turn.
package app

import (
	"fmt"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func load(shard int, after string) (string, error) {
	response, err := web.Get("https://state.example/shards?after=" + after)
	if err != nil {
		return "", fmt.Errorf("shard %d: %w", shard, err)
	}
	return response.Header.Get("Version"), nil
}

func Load() (failures []error) {
	version := ""
	for shard := range 16 {
		next, err := load(shard, version)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		version = next
	}
	return failures
}
