# A fault can lie far from the file that caused it, so both hooks take the whole module.
- id: resilvet
  name: resilvet
  description: Stop a commit that adds a missing timeout, an unsafe retry or a deadline that does not add up.
  entry: resilvet -new-from HEAD
  language: golang
  types_or: [go, go-mod]
  pass_filenames: false
  require_serial: true

- id: resilvet-all
  name: resilvet (all findings)
  description: Stop a commit while the module has any finding.
  entry: resilvet
  language: golang
  types_or: [go, go-mod]
  pass_filenames: false
  require_serial: true
