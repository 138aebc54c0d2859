package ants

import (
	"context"
	"log"
	"net/http"

	"github.com/panjf2000/ants/v2"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func Default(ctx context.Context, client *http.Client, ids []string) {
	for range ids {
		log.Print(ants.Submit(func() { log.Print(remote.Get(ctx, client)) })) // want nobulkhead/element
	}
}

func Sized(ctx context.Context, client *http.Client, ids []string) {
	pool, _ := ants.NewPool(8)
	for range ids {
		log.Print(pool.Submit(func() { log.Print(remote.Get(ctx, client)) }))
	}
}

func Zero(ctx context.Context, client *http.Client, ids []string) {
	pool, _ := ants.NewPool(0)
	for range ids {
		log.Print(pool.Submit(func() { log.Print(remote.Get(ctx, client)) })) // want nobulkhead/element
	}
}

func NegativeWithFunc(ctx context.Context, client *http.Client, ids []string) {
	pool, _ := ants.NewPoolWithFuncGeneric(-1, func(int) { log.Print(remote.Get(ctx, client)) })
	for range ids {
		log.Print(pool.Invoke(1)) // want nobulkhead/element
	}
}

func Multi(ctx context.Context, client *http.Client, ids []string) {
	pool, _ := ants.NewMultiPool(2, 8, ants.RoundRobin)
	for range ids {
		log.Print(pool.Submit(func() { log.Print(remote.Get(ctx, client)) }))
	}
}
