// A read is no write.
package app

import "cases/stub/backend"

func Warm() { backend.Ping("https://api.example/orders") }
