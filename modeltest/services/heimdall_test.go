package services

import (
	"reflect"
	"testing"
	"time"

	"github.com/gojek/heimdall/v7/httpclient"

	examples "github.com/resilvet/resilvet/modeltest/services/testdata/heimdall"
)

func TestHeimdall(t *testing.T) {
	a := check(t, "heimdall")
	compareAttempts(t, a, unavailable, examples.Default, examples.NoWait, examples.Post, examples.Fixed)
	// The client has no way to ask for its timeout.
	compareTimeout(t, a, "Default", time.Duration(reflect.ValueOf(httpclient.NewClient()).Elem().FieldByName("timeout").Int()))
}
