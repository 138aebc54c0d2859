package cache

import "time"

type Cache struct {
	body []byte
	at   time.Time
}

func (c *Cache) Put(body []byte) { c.body, c.at = body, time.Now() }

func (c *Cache) Get() ([]byte, bool) { return c.body, time.Since(c.at) < time.Hour }
