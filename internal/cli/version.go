package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is the module's version, which the go command takes from the tag or commit that it built.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return "(devel)"
}

func versionLine() string {
	return fmt.Sprintf("resilvet %s %s %s/%s", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
