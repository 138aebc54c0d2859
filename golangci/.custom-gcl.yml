# Copy to your repository's root and run `golangci-lint custom` to build ./custom-gcl.
version: v2.16.0
plugins:
  - module: github.com/resilvet/resilvet
    import: github.com/resilvet/resilvet/golangci
    version: latest # pin a release here, so that CI changes only when you say so
