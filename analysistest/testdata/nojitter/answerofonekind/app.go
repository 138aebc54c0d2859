// A loop that goes on only for an answer that the engine cannot make is not known to be a retry.
package app

import (
	"errors"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Result(url string) error {
	for range 10 {
		response, err := web.Get(url)
		if err != nil {
			return err
		}
		response.Body.Close()
		if response.StatusCode == http.StatusOK {
			return nil
		}
		if !pending(response) {
			return errors.New("failed")
		}
		time.Sleep(time.Second)
	}
	return errors.New("not processed")
}

func pending(response *http.Response) bool {
	return response.StatusCode == http.StatusNotFound && response.Header.Get("X-Error") == "NotProcessed"
}
