// An event's own id lets the receiver know a repeat: in a header, a map, or each event of a batch.
package app

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Event struct {
	UUID string `json:"uuid"`
}

type Batch struct{ Events []Event }

func InBatch(batch Batch) error {
	body, _ := json.Marshal(batch)
	_, err := web.Post("https://events.example/batch", "application/json", bytes.NewReader(body))
	if err != nil {
		_, err = web.Post("https://events.example/batch", "application/json", bytes.NewReader(body))
	}
	return err
}

func InMap(id string) error {
	body, _ := json.Marshal(map[string]string{"eventId": id})
	_, err := web.Post("https://events.example/one", "application/json", bytes.NewReader(body))
	if err != nil {
		_, err = web.Post("https://events.example/one", "application/json", bytes.NewReader(body))
	}
	return err
}

func InHeader(id string) error {
	request, _ := http.NewRequest(http.MethodPost, "https://events.example/ping", nil)
	request.Header.Set("X-Event-Id", id)
	_, err := web.Do(request)
	if err != nil {
		_, err = web.Do(request)
	}
	return err
}
