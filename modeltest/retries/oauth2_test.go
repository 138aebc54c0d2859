package retries

import (
	"net/http"
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/oauth2"
)

func TestOAuth2(t *testing.T) {
	a := analyse(t, "oauth2")
	for function, client := range map[string]*http.Client{"GetPlain": oauth2.Plain(), "GetInherited": oauth2.Inherited()} {
		calls := a.CallsFrom(function)
		if len(calls) != 1 {
			t.Fatalf("%s: got %d calls, want 1", function, len(calls))
		}
		if said := calls[0].Client.Timeout.Max; said != client.Timeout {
			t.Errorf("%s: the library's timeout is %s, and the analyzer says %s", function, client.Timeout, said)
		}
	}
}
