package failopen

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
)

// Rule is the rule and its manual.
var Rule = &rule.Rule{
	Name:  "failopen",
	Title: "An access check says yes when its dependency is down.",
	Text: "If the error of an access check leads to \"allowed\", then anyone who can slow or break the service behind it " +
		"gets in, and during an outage everyone does.\n\n" +
		"Types cannot tell an authentication, authorization, fraud or compliance check from any other call, so this " +
		"rule goes by the names of the function, its callee and the URL's path, and by the 401 or 403 that the function " +
		"otherwise answers. Where failing open is a decision, record it with `//resilvet:failopen REASON`.",
	Bad: bad, Good: good, Cured: cured,
	Check: check,
	Kinds: []rule.Kind{
		{
			Name: "allowed", Severity: finding.Warning,
			Reported: "When its remote call fails, a check returns `true` or a nil error, or `false` from a function such as " +
				"`IsRevoked`. Logging the failure does not help.",
			Clean: "A denial, or the error returned; another test that may yet refuse; book-keeping after a check has passed; a rate limiter, quota or feature flag.",
			Cure:  "deny when the check fails, or say why not with //resilvet:failopen",
		},
		{
			Name: "handler", Severity: finding.Warning,
			Reported: "When its remote check fails, a middleware or interceptor runs the handler that it protects.",
			Clean:    "An error response and a `return`, even under a further condition; book-keeping after a check has passed; a branch for open routes, where another stops at the same error; a rate limiter, quota or feature flag.",
			Cure:     "answer 503 and return when the check fails, or say why not with //resilvet:failopen",
		},
	},
}

const bad = `package access

import (
	"log"
	"net/http"
	"net/url"
	"time"
)

var client = &http.Client{Timeout: 2 * time.Second}

func Authorized(user string) (bool, error) {
	resp, err := client.Get("https://policy.example/admins/" + url.PathEscape(user))
	if err != nil {
		log.Print(err)
		return true, nil
	}
	defer resp.Body.Close()
	return resp.StatusCode == http.StatusOK, nil
}
`

const good = `package access

import (
	"net/http"
	"net/url"
	"time"
)

var client = &http.Client{Timeout: 2 * time.Second}

func Authorized(user string) (bool, error) {
	resp, err := client.Get("https://policy.example/admins/" + url.PathEscape(user))
	if err != nil {
		return false, err
	}
	defer resp.Body.Close()
	return resp.StatusCode == http.StatusOK, nil
}
`

const cured = `package access

import (
	"net/http"
	"net/url"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var policy = resilience.MustNew(resilience.Config{
	Name:     "policy",
	Timeout:  2 * time.Second,
	Critical: true,
})

var client = resiliencehttp.NewClient(policy)

func Authorized(user string) (bool, error) {
	resp, err := client.Get("https://policy.example/admins/" + url.PathEscape(user))
	if err != nil {
		return false, err
	}
	defer resp.Body.Close()
	return resp.StatusCode == http.StatusOK, nil
}
`
