# Sourced by the scripts that visit each Go module, from the repository's root.
# shellcheck shell=bash

# Each module stands alone, whatever workspace the checkout sits in.
export GOWORK=off

all_modules() {
  find . -name '.?*' -prune -o -name go.mod -exec dirname {} \; | LC_ALL=C sort
}

is_test_data() { [[ $1/ == */testdata/* ]]; }

# Flawed on purpose, so not for linters.
is_flawed() { is_test_data "$1" || [[ $1 == ./examples* ]]; }

has_packages() { [[ -n $(go -C "$1" list -e ./... 2>/dev/null) ]]; }

has_tests() {
  [[ -n $(go -C "$1" list -e -f '{{if or .TestGoFiles .XTestGoFiles}}yes{{end}}' ./... 2>&1 | grep -v 'matched no packages') ]]
}
