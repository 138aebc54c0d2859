package load

import (
	"bytes"
	"crypto/sha256"
	"os"
	"sync"
)

// scratch is the memory for reading one file. Reusing it saves allocating the whole program's text.
type scratch struct {
	source  bytes.Buffer
	outline outline
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// withFile lends use a file's content, and an outline to scan it into.
func (l *Loader) withFile(name string, use func(src []byte, o *outline)) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	s.source.Reset()
	if _, err := s.source.ReadFrom(file); err != nil {
		return err
	}
	if sum, ok := l.sums.Load(name); ok && sum != sha256.Sum256(s.source.Bytes()) {
		l.edited.Store(true)
	}
	use(s.source.Bytes(), &s.outline)
	return nil
}

func (l *Loader) read(name string) (content []byte, err error) {
	err = l.withFile(name, func(src []byte, _ *outline) { content = bytes.Clone(src) })
	return content, err
}

// Content returns the digest of each of p's files. It must be called before p is loaded.
func (l *Loader) Content(p *Package) (sums [][sha256.Size]byte) {
	l.work(func() {
		for _, name := range p.Files {
			if l.withFile(p.Filename(name), func(src []byte, _ *outline) {
				sum := sha256.Sum256(src)
				l.sums.LoadOrStore(p.Filename(name), sum)
				sums = append(sums, sum)
			}) != nil {
				l.edited.Store(true)
			}
		}
	})
	return sums
}

// Edited reports whether something was loaded that differs from what Content saw.
// From then on, results do not belong under keys made from Content.
func (l *Loader) Edited() bool { return l.edited.Load() }
