package survey

import (
	"regexp"
	"strings"

	"github.com/resilvet/resilvet/internal/trace"
)

var (
	hostName = regexp.MustCompile(`^([\w.*-]*[A-Za-z0-9][\w.*-]*|\[[0-9A-Fa-f:.]+\])(:[0-9*]+|:https?)?$`)
	// brokenUserinfo is a password that holds a character which ends the host.
	brokenUserinfo = regexp.MustCompile(`^[^/?#@]*:[^/?#@]*[/?#].*@`)
	// token is a segment that may be a secret, as in a webhook's path.
	token = regexp.MustCompile(`[\w-]{20,}`)
	words = regexp.MustCompile(`^([A-Za-z][a-z]+[0-9]?|v[0-9]+|[_-])+$`)
	stars = regexp.MustCompile(`\*+`)
)

// endpoint returns a call's host, if known, and its path. Whatever may be a credential is left out.
func endpoint(call *trace.Call) (host, path string) {
	if call.Protocol == trace.SQL || !strings.HasPrefix(call.Target, "/") && brokenUserinfo.MatchString(strings.Replace(call.Target, "://", "", 1)) {
		return "", ""
	}
	host, path = call.Endpoint()
	if host = stars.ReplaceAllString(host, "*"); !hostName.MatchString(host) {
		host = ""
	}
	if call.Protocol != trace.HTTP {
		return host, ""
	}
	// An unknown part may hide the "?" that starts the query.
	if i := strings.IndexAny(path, "&=;?"); i >= 0 {
		path = path[:strings.LastIndexAny(path[:i], "/*")+1]
	}
	before, _, _ := strings.Cut(call.Target, "/")
	if strings.ContainsAny(before, "&=") {
		return "", ""
	}
	segments := strings.Split(strings.ReplaceAll(path, "//", "/"), "/")
	for i, segment := range segments {
		if token.MatchString(segment) && !words.MatchString(segment) || strings.Contains(segment, ":") && strings.Contains(segment, "@") {
			segments[i] = "*"
		}
	}
	return host, stars.ReplaceAllString(strings.Join(segments, "/"), "*")
}

func printable(text string) string { return strings.ReplaceAll(text, trace.Hole, "*") }
