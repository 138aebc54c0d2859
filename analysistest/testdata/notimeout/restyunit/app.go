// resty is given a bare number.
package app

import "github.com/go-resty/resty/v2"

var api = resty.New().SetTimeout(30) // want `notimeout/unit`
