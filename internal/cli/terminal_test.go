package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyOnLongRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var short, long strings.Builder
		startProgress(&short, time.Second, "<", ">", "erased").stop()

		p := startProgress(&long, time.Second, "<", ">", "erased")
		time.Sleep(1500 * time.Millisecond)
		p.update(3, 7)
		time.Sleep(time.Second)
		p.stop()
		if short.String() != "" || long.String() != "<: loading packages><: 3 of 7 packages>erased" {
			t.Errorf("got %q and %q", &short, &long)
		}
	})
}
