// Sleep runs only when there is no context.
package app

import (
	"context"
	"net"
	"time"
)

type opts struct{ ctx context.Context }

func Dial(addr string, options ...func(*opts)) (c net.Conn, err error) {
	var o opts
	for _, f := range options {
		f(&o)
	}
	d := net.Dialer{Timeout: time.Second}
	for range 3 {
		if c, err = d.DialContext(o.ctx, "tcp", addr); err == nil {
			break
		}
		if o.ctx != nil {
			select {
			case <-o.ctx.Done():
			case <-time.After(time.Second):
			}
		} else {
			time.Sleep(time.Second)
		}
	}
	return c, err
}

func With(ctx context.Context) func(*opts) { return func(o *opts) { o.ctx = ctx } }
func Plain(a string)                       { Dial(a) }
