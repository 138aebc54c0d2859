// The clients that are put in one field are one finding.
package app

import "net/http"

type Options struct{ Client *http.Client }

func (o *Options) UseJar(jar http.CookieJar) {
	if o.Client == nil {
		o.Client = &http.Client{} // want `notimeout/client`
	}
	o.Client.Jar = jar
}

func (o *Options) DropJar() {
	if o.Client == nil {
		o.Client = &http.Client{}
	}
	o.Client.Jar = nil
}
