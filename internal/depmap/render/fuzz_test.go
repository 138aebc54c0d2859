package render

import (
	"bytes"
	"cmp"
	"io"
	"testing"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/settings"
)

// FuzzSavedMap checks that whatever -merge and -runtime accept can be written in every format, and read again.
func FuzzSavedMap(f *testing.F) {
	f.Add([]byte(`{"version":1,"handlers":[{"service":"b","kind":"http","name":"GET /items/{id}"}],"calls":[
{"id":"1","file":"a.go","line":1,"protocol":"http","bulkhead":{"id":"l"},"fallbacks":[{"open":true,"max_age":{"value":"1m"}}],"reaches":[
 {"entry":{"service":"a","kind":"main"},"method":"GET","path":"/items/*","stated":{"criticality":"critical","gateway_attempts":2},
  "schedule":[{"deadline":{"value":"5s"}},{"retry":{"attempts":3,"waited":"1s"}},{"deadline":{"value":"2s","client":true}}]}]},
{"id":"2","protocol":"grpc","timeouts":{"total":{"value":"none"}},"retries":[{"attempts":"unlimited"}],"reaches":[
 {"entry":{"service":"b","kind":"http","name":"GET /items/{id}"},"method":"S/M","inherits":true,"schedule":[{"retry":{"attempts":"unknown"}}]}]}]}`),
		[]byte(`{"version":1,"findings":[{"file":"a.go","line":1,"rule":"nojitter","message":"m"}]}`))
	f.Fuzz(func(t *testing.T, saved, observed []byte) {
		m := &depmap.Map{Version: depmap.Version}
		if m.Merge(saved) != nil {
			return
		}
		_ = m.Observe(observed) // a list that is refused leaves the map as it was
		m.Complete(settings.Default())
		for name, write := range Formats {
			if err := write(io.Discard, m); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		var again bytes.Buffer
		if err := cmp.Or(writeJSON(&again, m), new(depmap.Map).Merge(again.Bytes())); err != nil {
			t.Errorf("%v in\n%s", err, &again)
		}
	})
}
