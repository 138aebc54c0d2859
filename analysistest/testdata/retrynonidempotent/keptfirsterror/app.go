// The loop goes round on a conflict alone. The error of the upload is kept where the engine cannot follow it.
package app

import (
	"errors"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

var errConflict = errors.New("changed meanwhile")

type Writer struct {
	failures chan error
	version  int
}

func (w *Writer) commit(version int) error {
	if _, err := web.Post("https://store.example/files", "text/plain", nil); err != nil {
		w.failures <- err
	}
	if kept := <-w.failures; kept != nil {
		return kept
	}
	if w.version != version {
		return errConflict
	}
	return nil
}

func Update(w *Writer, version int) error {
	for {
		if err := w.commit(version); err != errConflict {
			return err
		}
	}
}
