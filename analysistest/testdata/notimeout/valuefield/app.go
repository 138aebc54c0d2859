// A client that is held by value is one client, however many methods use it.
package app

import "net/http"

type Notifier struct {
	url    string
	client http.Client
}

func New(url string) *Notifier {
	return &Notifier{url: url} // want `notimeout/http`
}

func (n *Notifier) Ping() error {
	_, err := n.client.Get(n.url)
	return err
}
