// Package maptest tests `resilvet map` from outside: on small programs, against
// running services, and in a browser.
package maptest
