package resiliencehttp

import "net/http"

// A recorder passes a response on to the client and keeps a copy for replay.
type recorder struct {
	client   http.ResponseWriter
	room     int64 // for the copy's body; negative once it has overflowed
	response StoredResponse
}

func (r *recorder) Header() http.Header { return r.client.Header() }

func (r *recorder) WriteHeader(status int) {
	if r.response.Status == 0 && status >= http.StatusOK {
		r.response.Status, r.response.Header = status, r.client.Header().Clone()
	}
	r.client.WriteHeader(status)
}

// Write hides the client's leaving from the handler, so that the copy is whole.
func (r *recorder) Write(p []byte) (int, error) {
	r.begin()
	_, err := r.client.Write(p)
	if r.room -= int64(len(p)); r.room < 0 {
		r.response.Body = nil
		return len(p), err
	}
	r.response.Body = append(r.response.Body, p...)
	return len(p), nil
}

func (r *recorder) begin() {
	if r.response.Status == 0 {
		r.WriteHeader(http.StatusOK)
	}
}

func (r *recorder) result() *StoredResponse {
	r.begin()
	if r.room < 0 {
		return storedProblem(Problem{Status: http.StatusGone, Detail: "The first request with this Idempotency-Key has run; its response was too large to keep."})
	}
	return &r.response
}

func storedProblem(p Problem) *StoredResponse {
	r := recorder{client: nobody{}, room: 1 << 10}
	p.Write(&r)
	return &r.response
}

// nobody is a client that is not there.
type nobody http.Header

func (n nobody) Header() http.Header       { return http.Header(n) }
func (nobody) WriteHeader(int)             {}
func (nobody) Write(p []byte) (int, error) { return len(p), nil }
