// Package lru is a map of bounded size.
package lru

import "container/list"

// A Cache drops its least recently used entry to make room for a new one. It is
// not safe for concurrent use.
type Cache[K comparable, V any] struct {
	capacity int
	byUse    list.List // of *entry[K, V], the most recent first
	byKey    map[K]*list.Element
}

type entry[K comparable, V any] struct {
	key   K
	value V
}

// New returns a cache of up to capacity entries.
func New[K comparable, V any](capacity int) *Cache[K, V] {
	return &Cache[K, V]{capacity: capacity, byKey: map[K]*list.Element{}}
}

// Get returns the value of key and counts as a use.
func (c *Cache[K, V]) Get(key K) (value V, ok bool) {
	element, ok := c.byKey[key]
	if !ok {
		return value, false
	}
	c.byUse.MoveToFront(element)
	return element.Value.(*entry[K, V]).value, true
}

// Put sets the value of key.
func (c *Cache[K, V]) Put(key K, value V) {
	if element, ok := c.byKey[key]; ok {
		element.Value.(*entry[K, V]).value = value
		c.byUse.MoveToFront(element)
		return
	}
	c.byKey[key] = c.byUse.PushFront(&entry[K, V]{key, value})
	if c.Len() > c.capacity {
		c.Delete(c.byUse.Back().Value.(*entry[K, V]).key)
	}
}

// Delete removes key, if it is there.
func (c *Cache[K, V]) Delete(key K) {
	if element, ok := c.byKey[key]; ok {
		c.byUse.Remove(element)
		delete(c.byKey, key)
	}
}

// Len returns the number of entries.
func (c *Cache[K, V]) Len() int { return len(c.byKey) }
