// The retry and the POST meet only where they are wired.
package main

import (
	"cases/retrynonidempotent/injected/hook"
	"cases/retrynonidempotent/injected/stage"
)

func main() {
	stage.Retrying{Next: &hook.Webhook{}}.Run("disk full") // want `retrynonidempotent/nokey`
}
