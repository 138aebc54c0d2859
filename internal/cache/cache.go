// Package cache keeps results between runs, under keys made from all that they depend on.
//
// Every entry is verified against its checksum when read, and every failure is a
// miss. So concurrent runs, a kill, a damaged entry, or a full or read-only disk
// can make a run slower, but not wrong.
package cache

import (
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	store "honnef.co/go/tools/lintcmd/cache"

	"github.com/resilvet/resilvet/internal/wire"
)

// Variable is the environment variable that names the cache directory, or says "off".
const Variable = "RESILVET_CACHE"

// Key is a digest of content.
type Key [sha256.Size]byte

// KeyOf returns the digest of plain data.
func KeyOf[T any](value T) Key { return sha256.Sum256(wire.Encode(&value)) }

// Cache is a directory of entries. A nil Cache holds nothing.
type Cache struct {
	store *store.DiskCache
	// build keeps each binary from the entries of every other.
	build Key
	// open bounds the files open at a time; every package of a run may ask at once.
	open chan struct{}
}

// Open returns the cache that a value of Variable selects, or nil if that is off or cannot be used.
func Open(setting string) *Cache {
	dir := setting
	switch setting {
	case "off":
		return nil
	case "":
		base, err := os.UserCacheDir()
		if err != nil {
			return nil
		}
		dir = filepath.Join(base, "resilvet")
	}
	build, err := executableKey()
	if err != nil || os.MkdirAll(dir, 0o777) != nil {
		return nil
	}
	disk, err := store.Open(dir)
	if err != nil {
		return nil
	}
	return &Cache{store: disk, build: build, open: make(chan struct{}, 2*runtime.GOMAXPROCS(0))}
}

var executableKey = sync.OnceValues(func() (Key, error) {
	name, err := os.Executable()
	if err != nil {
		return Key{}, err
	}
	file, err := os.Open(name)
	if err != nil {
		return Key{}, err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return Key(hash.Sum(nil)), err
})

func (c *Cache) id(key Key) store.ActionID { return store.ActionID(KeyOf([2]Key{c.build, key})) }

// Get returns the entry under key, or nil.
func Get[T any](c *Cache, key Key) *T {
	if c == nil {
		return nil
	}
	c.open <- struct{}{}
	data, _, err := store.GetBytes(c.store, c.id(key))
	<-c.open
	if err != nil {
		return nil
	}
	entry, _ := wire.Decode[T](data)
	return entry
}

// Put stores entry under key, if it can.
func Put[T any](c *Cache, key Key, entry *T) {
	if c == nil {
		return
	}
	data := wire.Encode(entry)
	c.open <- struct{}{}
	_ = store.PutBytes(c.store, c.id(key), data) // a lost entry is a later miss
	<-c.open
}

// Trim removes, once a day, the entries that have gone unused for five days.
func (c *Cache) Trim() {
	if c != nil {
		c.store.Trim()
	}
}
