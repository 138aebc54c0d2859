// Command golangci is golangci-lint with the resilvet plugin, as `golangci-lint custom` would build it.
package main

import (
	"log"
	"runtime"

	"github.com/golangci/golangci-lint/v2/pkg/commands"

	_ "github.com/resilvet/resilvet/golangci"
)

func main() {
	if err := commands.Execute(commands.BuildInfo{Version: "2.15.0", GoVersion: runtime.Version()}); err != nil {
		log.Fatal(err)
	}
}
