// Package witness shows that the harm behind each rule is real. For a rule,
// <rule>/flawed holds the mistake as it is usually written and <rule>/cured the
// same program on package resilience. The tests run both against a faulty
// server on loopback, under the run-time checks.
package witness
