// The answer starts as true, and only a success can change it.
package app

import (
	"context"

	"cases/stub/backend"
)

type Checker interface {
	Check(context.Context, string) (bool, error)
}

type remote struct{}

func (remote) Check(ctx context.Context, user string) (bool, error) {
	body, err := backend.Get(ctx, "https://api.example/orders"+user)
	return len(body) > 0, err
}

type Gate struct{ policy Checker }

func New() *Gate { return &Gate{remote{}} }

func (g *Gate) CanAccess(ctx context.Context, user string) bool {
	allowed := true
	if ok, err := g.policy.Check(ctx, user); err == nil {
		allowed = ok
	}
	return allowed // want `failopen/allowed`
}
