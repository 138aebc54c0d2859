package lru

import "testing"

func TestDropsTheLeastRecentlyUsed(t *testing.T) {
	c := New[string, int](3)
	c.Put("read", 1)
	c.Put("rewritten", 0)
	c.Put("idle", 0)
	c.Get("read")
	c.Put("rewritten", 2)
	c.Put("new", 3)
	for key, want := range map[string]int{"idle": 0, "read": 1, "rewritten": 2, "new": 3} {
		if got, ok := c.Get(key); got != want || ok != (want != 0) {
			t.Errorf("%s is %d, %v; want %d", key, got, ok, want)
		}
	}
}
