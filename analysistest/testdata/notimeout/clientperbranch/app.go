// Either branch builds the one client, which makes one finding.
package app

import (
	"context"
	"net/http"
)

type Hooks struct{ web *http.Client }

func New(ownPool bool) *Hooks {
	var web *http.Client
	if ownPool {
		web = &http.Client{Transport: &http.Transport{}} // want `notimeout/http`
	} else {
		web = &http.Client{}
	}
	return &Hooks{web}
}

func (h *Hooks) Fire() {
	req, _ := http.NewRequestWithContext(context.Background(), http.MethodPost, "https://api.example/hook", nil)
	h.web.Do(req)
}
