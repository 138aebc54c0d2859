# Sourced by the scripts that visit each Go module, from the repository's root.
# shellcheck shell=bash

all_modules() {
  find . -name '.?*' -prune -o -name go.mod -exec dirname {} \; | LC_ALL=C sort
}

is_test_data() { [[ $1/ == */testdata/* ]]; }

# Flawed on purpose, so not for linters.
is_flawed() { is_test_data "$1" || [[ $1 == ./examples* ]]; }

has_packages() { lists "$1" '{{.Dir}}'; }

has_tests() { lists "$1" '{{if or .TestGoFiles .XTestGoFiles}}yes{{end}}'; }

# A module that cannot be listed counts too, so that the next command names its fault.
lists() {
  local found
  found=$(go -C "$1" list -e -f "$2" ./... 2>/dev/null) || return 0
  [[ -n $found ]]
}
