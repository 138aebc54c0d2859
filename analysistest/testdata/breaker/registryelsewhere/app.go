// Another package makes each host's breaker once, and keeps it in a map.
package app

import (
	"cases/breaker/registryelsewhere/registry"
	"cases/stub/backend"
)

func Check(all *registry.Registry, host string) {
	all.For(host).Execute(func() (int, error) { return 0, backend.Ping(host) })
}
