package fault_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/fault"
)

func TestScriptPlaysInOrderOverLoopback(t *testing.T) {
	server := fault.NewServer(nil, fault.Times(1, fault.Reset()), fault.Times(2, fault.Status(503)), fault.Times(0, fault.Status(500)))
	defer server.Close()
	client := &http.Client{Transport: server.Transport}

	if _, err := client.Get(server.URL); resilience.Classify(err) != resilience.Transient {
		t.Errorf("the reset gave %v", err)
	}
	var got []int
	for range 3 {
		response, err := client.Get(server.URL)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		got = append(got, response.StatusCode)
	}
	if want := []int{503, 503, 200}; !slices.Equal(got, want) || server.Requests() != 4 {
		t.Errorf("got %v in %d requests, want %v in 4", got, server.Requests(), want)
	}
}

func TestCloseEndsAHang(t *testing.T) {
	server := fault.NewServer(nil, fault.Always(fault.HangInBody(200)))
	response, err := (&http.Client{Transport: server.Transport}).Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	server.Close()
	if _, err := response.Body.Read(make([]byte, 1)); resilience.Classify(err) != resilience.Transient {
		t.Errorf("the read gave %v", err)
	}
}
