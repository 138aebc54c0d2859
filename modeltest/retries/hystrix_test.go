package retries

import (
	"testing"
)

func TestHystrix(t *testing.T) { analyseStandIn(t, "hystrix") }
