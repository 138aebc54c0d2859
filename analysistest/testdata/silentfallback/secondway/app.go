// When the lookup fails, the same constructor builds a real value from other arguments.
package app

import (
	"encoding/json"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Route struct{ Gateway string }

func route(region, gateway string) (*Route, error) {
	if gateway != "" {
		return &Route{gateway}, nil
	}
	resp, err := web.Get("https://api.example/gateways/" + region)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	var found Route
	return &found, json.NewDecoder(resp.Body).Decode(&found)
}

func For(region string) (*Route, error) {
	r, err := route(region, "")
	if err != nil {
		return route(region, region+".gateway.example")
	}
	return r, nil
}
