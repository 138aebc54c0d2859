// A nil client means the default one.
package main

import (
	"context"

	"cases/notimeout/nilfallback/sdk"
)

func main() {
	sdk.New(nil).List(context.Background()) // want `notimeout/http`
}
