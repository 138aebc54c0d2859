// TimeoutHandler is an upstream deadline.
package app

import (
	"context"
	"net/http"
	"time"
)

type orders struct{ web *http.Client }

func (o orders) load(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := o.web.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func (o orders) ServeHTTP(w http.ResponseWriter, r *http.Request) { o.load(r.Context()) }

func Handler() http.Handler {
	web := &http.Client{Timeout: 10 * time.Second} // want `cascade/exceeds`
	return http.TimeoutHandler(orders{web}, 3*time.Second, "slow")
}
