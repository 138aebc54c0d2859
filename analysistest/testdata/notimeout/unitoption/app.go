// A bare number reaches the client through an option.
package main

import "cases/notimeout/unitoption/sdk"

func main() {
	sdk.New(sdk.WithTimeout(10)).Get("https://api.example/orders") // want `notimeout/unit`
}
