package resiliencehttp

import (
	"net/http"
	"testing"
)

func FuzzRetryAfter(f *testing.F) {
	f.Add("7", "")
	f.Add("99999999999999999999999", "")
	f.Add("Fri, 31 Dec 9999 23:59:59 GMT", "Mon, 01 Jan 0001 00:00:00 GMT")
	f.Fuzz(func(t *testing.T, value, date string) {
		if wait := retryAfter(http.Header{"Retry-After": {value}, "Date": {date}}); wait < 0 {
			t.Errorf("a wait of %v", wait)
		}
	})
}
