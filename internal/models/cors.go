package models

import "github.com/resilvet/resilvet/internal/engine"

func init() {
	All.Add(engine.Library{Paths: []string{"github.com/rs/cors"}, Values: table{"Cors.Handler": wrapping(1)}})
}
