version: v2
modules:
  - path: protos
lint:
  use: [STANDARD, COMMENTS]
  ignore:
    # Private views of other projects' formats; their own specs are the documentation.
    - protos/schemagraph/wire
breaking:
  use: [FILE]
  ignore:
    - protos/schemagraph/wire
