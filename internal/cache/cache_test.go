package cache

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestEntriesBelongToOneBuild(t *testing.T) {
	dir, entry := t.TempDir(), "summary"
	Put(Open(dir), KeyOf("source"), &entry)
	c := Open(dir)
	if got := Get[string](c, KeyOf("source")); got == nil || *got != entry {
		t.Errorf("got %v, want %q", got, entry)
	}
	c.build[0]++
	if got := Get[string](c, KeyOf("source")); got != nil {
		t.Errorf("another build got %q", *got)
	}
}

func TestOffHoldsNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	c, entry := Open("off"), "summary"
	Put(c, KeyOf("source"), &entry)
	c.Trim()
	if files, _ := os.ReadDir("."); len(files) > 0 || Get[string](c, KeyOf("source")) != nil {
		t.Errorf("something was stored: %v", files)
	}
}

func TestTrimKeepsWhatIsInUse(t *testing.T) {
	dir := t.TempDir()
	c := Open(dir)
	for _, entry := range []string{"used", "unused"} {
		Put(c, KeyOf(entry), &entry)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
	lastMonth := time.Now().AddDate(0, -1, 0)
	for _, file := range files {
		if err := os.Chtimes(file, lastMonth, lastMonth); err != nil {
			t.Fatal(err)
		}
	}
	Get[string](c, KeyOf("used"))
	c.Trim()
	if used, unused := Get[string](c, KeyOf("used")), Get[string](c, KeyOf("unused")); used == nil || unused != nil {
		t.Errorf("after trimming: used %v, unused %v", used, unused)
	}
}
