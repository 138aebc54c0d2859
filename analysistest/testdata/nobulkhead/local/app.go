// The goroutines make no remote call.
package app

import "os"

func Remove(names []string) {
	for _, name := range names {
		go os.Remove(name)
	}
}
