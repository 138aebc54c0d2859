// A key may be copied in with other headers or lie in an embedded struct, and an offset makes a repeated chunk harmless.
package app

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Pay(key string) {
	headers := http.Header{}
	headers.Set("Idempotency-Key", key)
	for range 3 {
		request, _ := http.NewRequest(http.MethodPost, "https://pay.example/charges", nil)
		maps.Copy(request.Header, headers)
		if _, err := web.Do(request); err == nil {
			return
		}
		time.Sleep(rand.N(time.Second))
	}
}

type Meta struct{ IdempotencyKey string }

type Order struct{ Meta }

func Place(order *Order) {
	body, _ := json.Marshal(order)
	for range 3 {
		if _, err := web.Post("https://pay.example/orders", "", bytes.NewReader(body)); err == nil {
			return
		}
		time.Sleep(rand.N(time.Second))
	}
}

func Upload(offset string) {
	for range 3 {
		request, _ := http.NewRequest(http.MethodPatch, "https://files.example/7", nil)
		request.Header.Set("Upload-Offset", offset)
		if _, err := web.Do(request); err == nil {
			return
		}
		time.Sleep(rand.N(time.Second))
	}
}
