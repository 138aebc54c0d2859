package stage

import "cases/stub/backend"

type Notifier interface{ Notify(string) error }

type Retrying struct{ Next Notifier }

func (r Retrying) Run(text string) (err error) {
	for range 3 {
		if err = r.Next.Notify(text); err == nil {
			return nil
		}
		backend.Pause()
	}
	return err
}
