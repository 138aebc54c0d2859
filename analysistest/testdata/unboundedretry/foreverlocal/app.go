// A local operation may be tried for ever.
package app

import "os"

func Await(name string) {
	for {
		if _, err := os.Stat(name); err == nil {
			return
		}
	}
}
