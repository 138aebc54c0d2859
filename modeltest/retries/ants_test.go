package retries

import (
	"testing"

	"github.com/panjf2000/ants/v2"
)

func TestAnts(t *testing.T) {
	analyse(t, "ants")
	if size := ants.Cap(); size < 1<<30 {
		t.Errorf("the model takes the default pool for unlimited, and its size is %d", size)
	}
}
