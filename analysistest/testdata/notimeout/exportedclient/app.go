// An exported client is handed out.
package app

import "net/http"

var Client = &http.Client{Transport: http.DefaultTransport} // want `notimeout/client`
