package driver

import (
	"context"
	"errors"
	"sync"

	"github.com/resilvet/resilvet/internal/load"
)

// Original lets a run on a copy of some code go side by side with the run on that code.
// The copy takes each package after the original, and so finds in the cache what they share.
type Original struct {
	// loaded is closed when loader and own are final. They stay nil if the run could not start.
	loaded chan struct{}
	first  sync.Once
	loader *load.Loader
	// own is by ID.
	own map[string]*ownPackage
}

// NewOriginal returns an Original that stands for the first run that is given it without a Copy.
func NewOriginal() *Original { return &Original{loaded: make(chan struct{})} }

// publish takes a nil run for one that could not start.
func (o *Original) publish(r *run) {
	o.first.Do(func() {
		defer close(o.loaded)
		if r == nil {
			return
		}
		o.loader, o.own = r.loader, map[string]*ownPackage{}
		for _, n := range r.own {
			o.own[n.ID] = n.own
		}
	})
}

// loaderOf returns nil if the copy must be listed.
func (o *Original) loaderOf(ctx context.Context, c load.Copy, plan load.Plan) (*load.Loader, error) {
	if <-o.loaded; o.loader == nil {
		return nil, errors.New("the original could not be loaded")
	}
	return o.loader.Of(ctx, c, plan), nil
}

// original returns the package that n is a copy of, or nil.
func (r *run) original(n *node) *ownPackage {
	if r.Copy == nil {
		return nil
	}
	return r.Original.own[n.ID]
}
