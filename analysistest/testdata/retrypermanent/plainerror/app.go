// A helper in another package turns every 4xx into a plain error.
package app

import (
	"github.com/avast/retry-go/v4"

	"cases/retrypermanent/plainerror/api"
)

func Load() error {
	return retry.Do(api.Load) // want `retrypermanent/http`
}
