// The call sits in a table of commands.
package main

import (
	"net/http"
	"os"
)

var commands = map[string]func() error{
	"status": func() error {
		_, err := http.Get("https://api.example/orders") // want `notimeout/http`
		return err
	},
}

func main() { commands[os.Args[1]]() }
