// A fan-out that is waited for, over a list that its callers in the package take from settings.
package app

import (
	"context"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"
)

var web = &http.Client{Timeout: time.Second}

var backends = strings.Split(os.Getenv("BACKENDS"), ",")

func Query(ctx context.Context) { QueryAll(ctx, backends) }

func QueryAll(ctx context.Context, urls []string) {
	var group sync.WaitGroup
	for _, url := range urls {
		group.Go(func() { web.Get(url) })
	}
	group.Wait()
}
