// A count from the environment is scaled once.
package app

import (
	"net/http"
	"os"
	"strconv"
	"time"
)

func New() *http.Client {
	n, _ := strconv.Atoi(os.Getenv("TIMEOUT"))
	limit := time.Duration(n)
	limit *= time.Second
	return &http.Client{Timeout: limit}
}
