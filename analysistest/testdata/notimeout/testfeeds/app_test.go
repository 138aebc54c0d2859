package app

import "time"

func init() { web.Timeout = time.Second }
