// A result that is made from the error is no kept value.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Cluster struct{ Name, Last string }

type Result struct{}

// Describe is set by the program.
var Describe func(message string) *Result

func (c *Cluster) Status() (*Result, error) {
	response, err := web.Get("https://fleet.example/status")
	if err != nil {
		return Describe(c.Name + ": " + err.Error()), nil
	}
	c.Last = response.Status
	return &Result{}, nil
}
