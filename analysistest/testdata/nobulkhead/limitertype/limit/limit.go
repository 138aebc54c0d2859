package limit

type Limiter chan struct{}

func New(n int) Limiter { return make(Limiter, n) }

func (l Limiter) Go(f func()) {
	l <- struct{}{}
	go func() {
		defer func() { <-l }()
		f()
	}()
}
