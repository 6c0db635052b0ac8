# `make lint` runs this twice: natively, and as js/wasm on what the browser runs.
version: "2"

run:
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - asciicheck
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exptostd
    - forbidigo
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - makezero
    - mirror
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        rules:
          files: ["${base-path}/rules/**"]
          deny:
            - { pkg: sanqi/app, desc: imports run cmd → app → rules }
            - { pkg: sanqi/cmd, desc: imports run cmd → app → rules }
            - { pkg: github.com/maxence-charriere/go-app, desc: the rules are pure Go }
            - { pkg: syscall/js, desc: the rules are pure Go }
        app:
          files: ["${base-path}/app/**"]
          deny:
            - { pkg: sanqi/cmd, desc: imports run cmd → app → rules }
        worker:
          files: ["${base-path}/cmd/worker/**", "${base-path}/app/worker/**"]
          deny:
            - { pkg: github.com/maxence-charriere/go-app, desc: go-app would triple the worker's size }
            - { pkg: sanqi/app$, desc: the page brings go-app with it }
    errcheck:
      # A bufio.Writer keeps its first error for Flush, and a failed write to
      # standard error has nowhere to be reported.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteRune
        - (*bufio.Writer).WriteString
    forbidigo:
      analyze-types: true
      forbid:
        - { pattern: '^app\.Context\.(Async|After)$', msg: 'ui.DrawNow would wait for it; use a go statement or ui.After' }
    gocognit:
      min-complexity: 30
    govet:
      enable: [nilness, unusedwrite]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
        - name: dot-imports
        - name: error-naming
        - name: error-return
        - name: error-strings
        - name: exported
          arguments: [disable-stuttering-check]
        - name: file-length-limit
          arguments: [{ max: 400 }]
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: unused-parameter
        - name: var-declaration
        - name: var-naming
    thelper:
      test: { begin: false }
      benchmark: { begin: false }
      tb: { name: false }
  exclusions:
    rules:
      - linters: [errcheck]
        source: '^\s*defer .*\.Close\(\)'

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [sanqi]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
