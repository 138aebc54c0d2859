// A result may tell of the failure by a code, its type or a sentence. For a probe, a failure is the answer.
package app

import (
	"fmt"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Reply struct {
	Code int
	Host string
}

func ByCode() (*Reply, error) {
	response, err := web.Get("https://api.example/code")
	if err != nil {
		return &Reply{Code: 7}, nil
	}
	return &Reply{Host: response.Status}, nil
}

type Outage500 struct{}

func (Outage500) String() string { return "" }

func ByType() (fmt.Stringer, error) {
	response, err := web.Get("https://api.example/type")
	if err != nil {
		return Outage500{}, nil
	}
	return response.Request.URL, nil
}

func BySentence() (string, error) {
	response, err := web.Get("https://api.example/sentence")
	if err != nil {
		return "Please try again in a while.", nil
	}
	return response.Status, nil
}

func DetectCloud() (string, error) {
	response, err := web.Get("https://api.example/identity")
	if err != nil {
		return "", nil
	}
	return response.Status, nil
}
