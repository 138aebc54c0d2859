// A directive works on a line, a statement and a function.
package app

import "net/http"

func Line() {
	http.Get("https://api.example/orders") //resilvet:ignore notimeout a long poll
}

func Statement() {
	//resilvet:ignore notimeout/http a long poll
	for range 2 {
		http.Get("https://api.example/orders")
	}
}

//resilvet:ignore notimeout a long poll
func Function() { http.Get("https://api.example/orders") }
