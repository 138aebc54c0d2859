// The body's own method seeks to the start before each new attempt.
package app

import (
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type upload struct{ source io.Reader }

func (u *upload) Read(p []byte) (int, error) { return u.source.Read(p) }
func (u *upload) Close() error               { return nil }

func (u *upload) restart() error {
	seeker, ok := u.source.(io.Seeker)
	if !ok {
		return errors.New("the source cannot seek")
	}
	_, err := seeker.Seek(0, io.SeekStart)
	return err
}

func Store(url, text string) (resp *http.Response, err error) {
	req, _ := http.NewRequest(http.MethodPut, url, nil)
	req.Body = &upload{strings.NewReader(text)}
	for range 3 {
		if resp, err = web.Do(req); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
		if err := req.Body.(*upload).restart(); err != nil {
			return nil, err
		}
	}
	return resp, err
}
