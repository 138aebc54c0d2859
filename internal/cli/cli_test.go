package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCommandLine(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"go.mod":  "module m\n\ngo 1.22\n",
		"a.go":    "package m\n\n//resilvet:idempotent\nvar v int\n",
		"bad.yml": "strict: true\nstrikt: true\n",
		"off.yml": "rules: {directive: off}\n",
		"err.yml": "rules: {directive/malformed: error}\n",
		"out.yml": "exclude: a.go\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const found = "a.go:3:1: this directive has no effect: it needs a reason (directive/malformed)\n    fix: "
	for _, test := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"", 1, found, "resilvet: 1 finding in 1 package; 0 remote calls seen, 0 could not be verified\n"},
		{"./... -format json", 1, `"kind": "malformed"`, "1 finding"},
		{"-fail-on error", 0, found, "1 finding"},
		{"-fail-on error -config err.yml", 1, found, "1 finding"},
		{"-fail-on none -config err.yml", 0, found, "1 finding"},
		{"-config off.yml", 0, "", "0 findings"},
		{"-config out.yml", 0, "", "0 findings"},
		{"-checks -directive", 0, "", "0 findings"},
		{"directives", 0, "a.go:3:1: //resilvet:idempotent (malformed: it needs a reason)\n", "1 directive in 1 package"},
		{"-C ../" + filepath.Base(dir) + " directives", 0, "a.go:3:1: ", "1 directive"},
		{"-help", 0, "-new-from REV", ""},
		{"help", 0, "Exit status", ""},
		{"-version", 0, "resilvet ", ""},
		{"explain", 0, "directive  ", ""},
		{"explain directive/unused", 0, "Before:", ""},

		{"-C absent explain", 2, "", "absent"},
		{"-C", 2, "", "-C needs a directory"},
		{"explain nothing", 2, "", `no rule is named "nothing"`},
		{"-config bad.yml", 2, "", `resilvet: bad.yml:2: unknown key "strikt"`},
		{"-config absent.yml", 2, "", "absent.yml"},
		{"-checks nothing", 2, "", `-checks: unknown rule or kind "nothing"`},
		{"-format xml", 2, "", "choose from github, gitlab, json, markdown, rdjson, sarif, text"},
		{"-report sarif", 2, "", "want FORMAT=FILE"},
		{"-report xml=a", 2, "", "choose from"},
		{"-new-from=", 2, "", "cannot be empty"},
		{"-baseline absent", 2, "", "resilvet -write-baseline absent"},
		{"-write-baseline b -fix", 2, "", "drop -new-from"},
		{"-diff -format json", 2, "", "use -report"},
		{"-frmat json", 2, "", "resilvet -help"},
		{"./absent", 2, "", "no package matches"},
	} {
		var stdout, stderr strings.Builder
		status := Run(t.Context(), strings.Fields(test.args), Process{dir, &stdout, &stderr, func(string) string { return "" }})
		holds := func(got *strings.Builder, want string) bool {
			return strings.Contains(got.String(), want) && (want == "") == (got.Len() == 0)
		}
		if status != test.status || !holds(&stdout, test.stdout) || !holds(&stderr, test.stderr) {
			t.Errorf("resilvet %s: status %d\nstdout: %s\nstderr: %s", test.args, status, &stdout, &stderr)
		}
	}
}
