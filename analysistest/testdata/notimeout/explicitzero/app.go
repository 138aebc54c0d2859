// Timeout: 0 says that callers set the deadline.
package app

import "net/http"

func Streaming() *http.Client { return &http.Client{Timeout: 0} }
