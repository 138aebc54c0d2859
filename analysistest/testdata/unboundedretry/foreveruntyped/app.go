// Every error but the typed one goes round, with no limit.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Rejection struct{ Cause string }

func (r *Rejection) Error() string { return r.Cause }

func write(url string) error {
	req, _ := http.NewRequest(http.MethodPut, url, nil)
	resp, err := web.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return &Rejection{resp.Header.Get("X-Cause")}
	}
	return nil
}

func Save(url string) error {
	for { // want `unboundedretry/forever`
		err := write(url)
		if _, ok := err.(*Rejection); ok || err == nil {
			return err
		}
		time.Sleep(time.Second)
	}
}
