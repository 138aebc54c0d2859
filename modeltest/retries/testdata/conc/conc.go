package conc

import (
	"context"
	"log"
	"net/http"

	"github.com/sourcegraph/conc"
	"github.com/sourcegraph/conc/iter"
	"github.com/sourcegraph/conc/pool"
	"github.com/sourcegraph/conc/stream"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func WaitGroup(ctx context.Context, client *http.Client, ids []string) {
	var group conc.WaitGroup
	for range ids {
		group.Go(func() { log.Print(remote.Get(ctx, client)) }) // want nobulkhead/element
	}
	group.Wait()
}

func Pool(ctx context.Context, client *http.Client, ids []string) {
	p := pool.New()
	for range ids {
		p.Go(func() { log.Print(remote.Get(ctx, client)) }) // want nobulkhead/element
	}
	p.Wait()
}

func LimitedPool(ctx context.Context, client *http.Client, ids []string) {
	p := pool.New().WithMaxGoroutines(8).WithErrors()
	for range ids {
		p.Go(func() error { return remote.Get(ctx, client) })
	}
	log.Print(p.Wait())
}

func ContextPool(ctx context.Context, client *http.Client, ids []string) {
	p := pool.New().WithContext(ctx).WithCancelOnError()
	for range ids {
		p.Go(func(ctx context.Context) error { return remote.Get(ctx, client) }) // want nobulkhead/element
	}
	log.Print(p.Wait())
}

func LimitedResults(ctx context.Context, client *http.Client, ids []string) {
	p := pool.NewWithResults[int]().WithErrors().WithMaxGoroutines(8)
	for range ids {
		p.Go(func() (int, error) { return 0, remote.Get(ctx, client) })
	}
	log.Print(p.Wait())
}

func Stream(ctx context.Context, client *http.Client, ids []string) {
	s := stream.New()
	for range ids {
		s.Go(func() stream.Callback { log.Print(remote.Get(ctx, client)); return func() {} }) // want nobulkhead/element
	}
	s.Wait()
}

func Iterator(ids []string) {
	iter.ForEach(ids, func(url *string) { log.Print(http.Get(*url)) }) // want notimeout/http
}
