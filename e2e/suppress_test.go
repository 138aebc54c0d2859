package e2e

import (
	"strings"
	"testing"
)

func TestSuppressions(t *testing.T) {
	const client, call, function = "var shared", "\tresp, err :=", "func Prices"
	for name, test := range map[string]struct{ above, comment, want string }{
		"at the call":          {call, "//resilvet:ignore notimeout a long poll", ""},
		"at the function":      {function, "//resilvet:ignore notimeout a long poll", ""},
		"at the client":        {client, "//resilvet:ignore notimeout a long poll", ""},
		"nolint":               {client, "//nolint:resilvet", ""},
		"lint:ignore":          {call, "//lint:ignore notimeout a long poll", ""},
		"nolint for another":   {client, "//nolint:gosec", "(notimeout/http)"},
		"with no reason":       {call, "//resilvet:ignore notimeout", "it needs a reason (directive/malformed)"},
		"of an unknown rule":   {call, "//resilvet:ignore notimeot typo", `no rule or kind is named "notimeot"`},
		"that matches nothing": {call, "//resilvet:ignore nojitter none here", "(directive/unused)"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := empty(t).lay("shop")
			p.replace("legacy/legacy.go", test.above, test.comment+"\n"+test.above)
			if test.want == "" {
				p.resilvet().exits(0)
				p.resilvet("directives").exits(0).prints("legacy/legacy.go:", strings.TrimSuffix(test.comment, ":resilvet")).omits("unused")
			} else {
				p.resilvet().exits(1).prints(test.want, "(notimeout/http)")
			}
		})
	}
}

func TestUnusedIgnoreNeedsTheWholePicture(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("shop")
	p.replace("api/api.go", "func Stock", "//resilvet:ignore nojitter once needed\nfunc Stock")
	p.resilvet().prints("api/api.go:5:1: ", "(directive/unused)")
	p.resilvet("./api").exits(0)
	p.in("api").resilvet().exits(0)
	p.resilvet("-checks", "-nojitter").omits("directive/unused")
}

func TestSettingsApplyFromASubdirectory(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("shop")
	p.write(".resilvet.yml", "rules:\n  notimeout/http: warning\n")
	p.in("legacy").resilvet("-fail-on", "error").exits(0).prints("(notimeout/http)")
	p.write(".resilvet.yml", "exclude: [legacy]\n")
	p.in("legacy").resilvet().exits(0)
}
