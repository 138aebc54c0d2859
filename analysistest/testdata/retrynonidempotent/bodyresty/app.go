// resty does not rewind a reader.
package app

import (
	"os"

	"github.com/go-resty/resty/v2"
)

func Upload(file *os.File) {
	resty.New().SetRetryCount(2).R().SetBody(file).Put("https://api.example/orders") // want `retrynonidempotent/body`
}
