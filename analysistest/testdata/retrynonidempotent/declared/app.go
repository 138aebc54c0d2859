// The directive on a function holds for callers in any package.
package app

import (
	"github.com/avast/retry-go/v4"

	"cases/retrynonidempotent/declared/search"
)

func Find() error { return retry.Do(search.Query) }
