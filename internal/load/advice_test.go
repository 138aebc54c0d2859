package load

import (
	"strings"
	"testing"
)

// With toolchain switching the go command accepts such a module, so only the records show it.
func TestModuleNewerThanTheBinary(t *testing.T) {
	record := &listed{ImportPath: "example.com/app", Name: "app", Module: &module{Path: "example.com/app", GoVersion: "1.999.0"}}
	if err := fatal([]*listed{record}, nil); err == nil || !strings.Contains(err.Error(), "install resilvet again") {
		t.Errorf("got %v", err)
	}
	record.Module.GoVersion = "1.22"
	if err := fatal([]*listed{record}, nil); err != nil {
		t.Errorf("got %v for an older module", err)
	}
}
