// Package awkward declares things in every way that could mislead the outline or a lone declaration.
package awkward

import (
	"context"
	web "net/http"
	. "time"
)

const braces = "}{" + `}"{` + string('}') + string('\'') + "\"}" /* } */ // }

var (
	waits       = [...]Duration{Second, 3: Minute}
	nested      = [...][2]struct{ d Duration }{{{1}, {2}}, {{3}, {4}}}
	short, long = Second, 2 * Minute
	client, err = build()
	pause       = func(d Duration) { Sleep(d + Duration(len(braces))) }
)

type window [len(waits) + len(nested)]Duration

func build() (*web.Client, error) { return &web.Client{Timeout: long}, nil }

type policy struct {
	wait  Duration
	tries int
	next  interface{ Wait() Duration }
}

type alias = policy

type derived policy

func (p *alias) Wait() Duration { return p.wait }

func (d derived) Wait() Duration { return d.wait }

func unkeyed(n uint) policy { return policy{1 << n, 3, nil} }

func last(w window) interface{ Wait() Duration } { return &policy{wait: w[len(w)-1]} }

type queue[T any] struct{ run func(T) error }

func (q *queue[T]) Push(ctx context.Context, item T) error {
	for q.run(item) != nil {
		pause(short)
	}
	return retry(ctx, 3, func() error { return q.run(item) })
}

func retry[N int | uint](ctx context.Context, n N, try func() error) error {
	if n == 0 || try() == nil {
		return ctx.Err()
	}
	return retry(ctx, n-1, try)
}

//line elsewhere.y:100
func shadow(web Duration) Duration {
	return web /* a comment
	of two lines */
}

func first[E any](list []E) E { return list[0] }

func FirstByte(list []byte, _ func()) byte { return first(list) }

func FirstUint8(list []uint8, _ func()) uint8 { return first(list) }
