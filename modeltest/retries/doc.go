// Package retries tests the models of retry libraries, circuit breakers and limiters.
//
// Each library has a package of examples under testdata. The analyzer's findings
// there must match the "// want" comments, and the examples in a test's table are
// also run, to compare what the real library does with what the analyzer says.
package retries
