// resty's wait is constant when it starts above its cap.
package app

import (
	"time"

	"github.com/go-resty/resty/v2"
)

func Load() {
	resty.New().SetRetryCount(3).SetRetryWaitTime(5 * time.Second).R().Get("https://api.example/orders") // want `nojitter/(fixed|ineffective)`
}
