package resiliencehttp

import (
	"io"
	"time"
)

// A responseBody keeps its attempt alive until it is used up or closed.
type responseBody struct {
	io.ReadCloser
	exchange *exchange
}

func (b *responseBody) Read(p []byte) (int, error) {
	dog := b.exchange.watchdog
	dog.start(PhaseBodyRead, b.exchange.BodyReadTimeout)
	n, err := b.ReadCloser.Read(p)
	dog.stop()
	if err != nil {
		if err != io.EOF {
			err = dog.explain(err)
		}
		b.exchange.finish(err)
	}
	return n, err
}

func (b *responseBody) Close() error {
	defer b.exchange.finish(nil)
	return b.ReadCloser.Close()
}

// Draining saves a connection, which is worth only so much.
const (
	maxDrainBytes = 16 << 10
	maxDrainTime  = 20 * time.Millisecond
)

func drainAndClose(body io.ReadCloser, dog *watchdog) {
	dog.start(PhaseBodyRead, maxDrainTime)
	_, _ = io.CopyN(io.Discard, body, maxDrainBytes)
	dog.stop()
	body.Close()
	dog.cancel(nil)
}
