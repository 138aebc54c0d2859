// An SDK's services point back at the client that holds the default.
package app

import (
	"context"

	"cases/notimeout/subservice/sdk"
)

func Repos() error {
	return sdk.New(nil).Repos.List(context.Background()) // want `notimeout/http`
}
