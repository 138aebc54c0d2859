// Test files, test helpers and generated files are not reported.
package app

const Name = "app"
