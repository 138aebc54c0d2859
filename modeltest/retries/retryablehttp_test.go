package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/retryablehttp"
)

func TestRetryablehttp(t *testing.T) {
	a := analyse(t, "retryablehttp")
	compare(t, a,
		row{retryablehttp.Default, 5},
		row{retryablehttp.Post, 3},
		row{retryablehttp.Negative, 1},
	)
}
