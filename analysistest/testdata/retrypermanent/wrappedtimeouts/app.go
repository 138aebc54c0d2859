// Only timeouts go round; an unknown value formatted beside %w does not make a status one.
package app

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func fetch(url string) error {
	resp, err := web.Get(url)
	if err != nil {
		return fmt.Errorf("fetch: %w", err)
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("answer %d", resp.StatusCode)
	}
	return nil
}

func Load(shop fmt.Stringer, url string) (err error) {
	for range 3 {
		if err = fetch(url); err == nil {
			return nil
		}
		err = fmt.Errorf("shop %s: %w", shop, err)
		var network net.Error
		if !errors.As(err, &network) || !network.Timeout() {
			return err
		}
		time.Sleep(rand.N(time.Second))
	}
	return err
}
