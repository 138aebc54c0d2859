package hook

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Webhook struct{}

func (*Webhook) Notify(text string) error {
	_, err := client.Post("https://api.example/orders", "application/json", strings.NewReader(text))
	return err
}
