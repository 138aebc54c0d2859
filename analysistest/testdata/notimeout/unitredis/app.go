// go-redis reads -1 as no timeout.
package app

import "github.com/redis/go-redis/v9"

var Cache = redis.NewClient(&redis.Options{ReadTimeout: -1, WriteTimeout: -2})
