inbound-deadline: 10s
key-headers: [X-Dedup-Key]
idempotent-paths: [/v1/search]
remote-calls: [cases/configured/unboundedretry/remotecall/queue.Publish]
hop-ratio: 0.5
max-attempts: 2
rules:
  cascade/hop: on
  unboundedretry/attempts: on
