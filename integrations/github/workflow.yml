# Copy to .github/workflows/resilvet.yml.
name: resilvet
on: pull_request

permissions:
  contents: read

jobs:
  resilvet:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - uses: resilvet/resilvet@main
        with:
          fail-on: warning
