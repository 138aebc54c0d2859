version: "2"

linters:
  enable:
    - resilvet
  settings:
    custom:
      resilvet:
        type: module
        description: Finds missing timeouts, unsafe retries and deadlines that do not add up.
        original-url: github.com/resilvet/resilvet
        # Optional. The keys are those of .resilvet.yml, which is read first.
        settings:
          key-headers:
            - X-Dedup-Key
          exclude:
            - "**/mocks"

issues:
  # By default golangci-lint shows one issue a line, 3 with the same text and 50 a linter.
  uniq-by-line: false
  max-same-issues: 0
  max-issues-per-linter: 0
