package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/resty"
)

func TestResty(t *testing.T) {
	a := analyse(t, "resty")
	compare(t, a,
		row{resty.DefaultTwo, 1},
		row{resty.PostTwo, 7},
		row{resty.FlatTwo, 3},
		row{resty.DefaultThree, 1},
		row{resty.GetThree, 7},
		row{resty.PostThree, 1},
		row{resty.AnyMethodThree, 3},
		row{resty.ConstantThree, 3},
	)
}
