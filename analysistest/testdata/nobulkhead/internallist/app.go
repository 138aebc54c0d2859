// The only caller of an internal function gives it a list from a flag.
package main

import (
	"flag"
	"strings"

	"cases/nobulkhead/internallist/internal/peers"
)

func main() {
	list := flag.String("peers", "", "addresses, separated by commas")
	flag.Parse()
	peers.Ping(strings.Split(*list, ","))
}
