package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// limited runs resilvet under the arguments of ulimit.
func (p place) limited(limit string, args ...string) outcome {
	p.Helper()
	if runtime.GOOS != "linux" {
		p.Skip("relies on the resource limits of Linux")
	}
	return p.run("sh", append([]string{"-c", "ulimit -S " + limit + ` && exec "$@"`, "sh", resilvet}, args...)...)
}

// script writes a program, and returns its path.
func (p place) script(name, body string) string {
	p.Helper()
	if runtime.GOOS == "windows" {
		p.Skip("needs a shell")
	}
	p.write(name, "#!/bin/sh\n"+body+"\n")
	p.check(os.Chmod(p.path(name), 0o777))
	return p.path(name)
}

// beforeGo makes the go command run a line of shell first.
func (p place) beforeGo(line string) place {
	p.Helper()
	realGo, err := exec.LookPath("go")
	p.check(err)
	shim := empty(p.T).script("go", line+`; exec "$REAL_GO" "$@"`)
	return p.with("REAL_GO="+realGo, "PATH="+filepath.Dir(shim)+":"+os.Getenv("PATH"))
}
