// A duration flag is multiplied by a unit again.
package main

import (
	"flag"
	"net"
	"time"
)

var timeout = flag.Duration("timeout", 5*time.Second, "")

func main() {
	flag.Parse()
	net.DialTimeout("tcp", "db:5432", *timeout*time.Second) // want `notimeout/unit`
}
