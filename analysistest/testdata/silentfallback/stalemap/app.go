// A kept value is served with no look at its age.
package app

import (
	"context"
	"log"

	"cases/stub/backend"
)

type Prices struct{ kept map[string][]byte }

func (p *Prices) Get(ctx context.Context, sku string) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders"+sku)
	if err != nil {
		log.Print(err)
		if old, ok := p.kept[sku]; ok {
			return old, nil // want `silentfallback/stale`
		}
		return nil, err
	}
	p.kept[sku] = body
	return body, nil
}
