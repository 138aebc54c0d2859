// A list within a struct that is given may be settings.
package app

import "cases/stub/backend"

type Job struct{ Hosts []string }

func Run(job *Job) {
	for _, host := range job.Hosts {
		go backend.Ping(host)
	}
}
