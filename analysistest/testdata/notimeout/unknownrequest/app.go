// The request, and so its context, comes from unknown code.
package app

import "net/http"

func Forward(req *http.Request) (*http.Response, error) { return http.DefaultClient.Do(req) }
