// A ticker paces a consume loop, whether or not its one-off registration has succeeded.
package app

import (
	"io"
	"log"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Feed struct{ registered bool }

func (f *Feed) register() error {
	_, err := web.Get("https://api.example/register")
	f.registered = err == nil
	return err
}

func (f *Feed) Copy(to io.Writer, samples <-chan []byte, stop <-chan struct{}) {
	pace := time.NewTicker(time.Second)
	defer pace.Stop()
	for {
		var sample []byte
		select {
		case sample = <-samples:
		case <-stop:
			return
		}
		if !f.registered {
			if err := f.register(); err != nil {
				log.Print(err)
			}
		}
		<-pace.C
		if _, err := to.Write(sample); err != nil {
			return
		}
	}
}
