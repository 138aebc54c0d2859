package sizedwaitgroup

import (
	"context"
	"log"
	"net/http"

	"github.com/remeh/sizedwaitgroup"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func Sized(ctx context.Context, client *http.Client, ids []string) {
	group := sizedwaitgroup.New(8)
	for range ids {
		group.Add()
		go func() {
			defer group.Done()
			log.Print(remote.Get(ctx, client))
		}()
	}
	group.Wait()
}

func Zero(ctx context.Context, client *http.Client, ids []string) {
	group := sizedwaitgroup.New(0)
	for range ids {
		group.Add()
		go func() { // want nobulkhead/element
			defer group.Done()
			log.Print(remote.Get(ctx, client))
		}()
	}
	group.Wait()
}
