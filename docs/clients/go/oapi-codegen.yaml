package: referee
output: referee/client.go
generate:
  models: true
  client: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
compatibility:
  always-prefix-enum-values: true # or a constant is renamed when a later enum has the same value
