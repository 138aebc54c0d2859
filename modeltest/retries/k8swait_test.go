package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/k8swait"
)

func TestKubernetesWait(t *testing.T) {
	a := analyse(t, "k8swait")
	compare(t, a,
		row{k8swait.Steps, 5},
		row{k8swait.EndedByCap, 3},
		row{k8swait.ErrorStops, 1},
		row{k8swait.DefaultRetry, 5},
		row{k8swait.DefaultBackoff, 4},
		row{k8swait.OnConflict, 1},
		row{k8swait.IsConflict, 1},
		row{k8swait.PollForEver, unlimited},
		row{k8swait.UntilTimeout, timed},
		row{k8swait.OwnLoop, 4},
	)
}
