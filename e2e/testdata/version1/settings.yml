version: 1
extends: base.yml
strict: true
tests: true
generated: true
hop-ratio: 0.5
max-attempts: 3
inbound-deadline: 1m30s
exclude: [legacy, "**/*_mock.go"]
key-headers: X-Dedup-Key
idempotent-paths: [/charges]
remote-calls: [example.com/queue.Client.Publish]
rules:
  nojitter: error
  notimeout/http: warning
  notimeout/client: on
dependencies:
  "*.example":
    owner: pricing
    criticality: degradable
    fallback-approved-by: risk-board
    gateway-timeout: 2s
    gateway-attempts: 2
links:
  billing.Charge: ledger POST /v1/charges
  api.example.com: none
