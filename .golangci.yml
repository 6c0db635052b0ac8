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
          files: ["${base-path}/cmd/worker/**", "${base-path}/app/worker/**", "${base-path}/app/internal/engine/job/**", "${base-path}/app/internal/engine/task/**", "${base-path}/app/internal/games/*/computer/**"]
          deny:
            - { pkg: github.com/maxence-charriere/go-app, desc: go-app would triple the worker's size }
            - { pkg: sanqi/app$, desc: the page brings go-app with it }
            - { pkg: sanqi/app/internal/page, desc: the page brings go-app with it }
        page:
          files: ["${base-path}/app/**", "!${base-path}/app/internal/games/*/computer/**", "!$test"]
          deny:
            - { pkg: sanqi/rules/gomoku/engine, desc: its weights belong in the worker alone }
            - { pkg: sanqi/rules/junqi/engine, desc: it belongs in the worker alone }
            - { pkg: sanqi/rules/junqi/coach/expert, desc: it brings the engine with it }
        shared:
          files:
            - "${base-path}/app/internal/**"
            - "!${base-path}/app/internal/games/**"
            - "!${base-path}/app/internal/{host,remote}/*_test.go" # which play real games
            - "!${base-path}/app/internal/screen/{friends,home,mygames,review}/*_test.go" # which show real games
          list-mode: lax
          allow: [sanqi/rules/game, sanqi/rules/table, sanqi/rules/diag, sanqi/rules/charset, sanqi/rules/progress, sanqi/rules/rating, sanqi/rules/coach, sanqi/rules/judge]
          deny:
            - { pkg: sanqi/app/internal/games/, desc: shared code asks the value that a game gives it }
            - { pkg: sanqi/rules/, desc: shared code knows no one game's rules }
        contract:
          files: ["${base-path}/app/internal/page/**"]
          deny:
            - { pkg: sanqi/app/internal/screen, desc: the screens import this }
        tomek:
          files: ["${base-path}/app/internal/games/tomek/**"]
          deny:
            - { pkg: sanqi/app/internal/games/gomoku, desc: no game imports another }
            - { pkg: sanqi/app/internal/games/junqi, desc: no game imports another }
        gomoku:
          files: ["${base-path}/app/internal/games/gomoku/**"]
          deny:
            - { pkg: sanqi/app/internal/games/tomek, desc: no game imports another }
            - { pkg: sanqi/app/internal/games/junqi, desc: no game imports another }
        junqi:
          files: ["${base-path}/app/internal/games/junqi/**"]
          deny:
            - { pkg: sanqi/app/internal/games/tomek, desc: no game imports another }
            - { pkg: sanqi/app/internal/games/gomoku, desc: no game imports another }
        page-logic:
          files:
            - "${base-path}/app/internal/client/**"
            - "${base-path}/app/internal/host/**"
            - "${base-path}/app/internal/quiz/**"
            - "${base-path}/app/internal/remote/**"
            - "${base-path}/app/internal/saved/**"
            - "${base-path}/app/internal/slow/**"
            - "${base-path}/app/internal/study/**"
            - "${base-path}/app/internal/think/**"
          list-mode: lax
          allow:
            - sanqi/app/internal/client
            - sanqi/app/internal/host
            - sanqi/app/internal/nav
            - sanqi/app/internal/remote
            - sanqi/app/internal/saved
            - sanqi/app/internal/slow
            - sanqi/app/internal/store
            - sanqi/app/internal/study
            - sanqi/app/internal/think
          deny:
            - { pkg: sanqi/app/internal/, desc: "imports run a game's folder → screen → host → saved → store → platform" }
            - { pkg: github.com/maxence-charriere/go-app, desc: it is tested without a browser }
        client:
          files: ["${base-path}/app/internal/client/*.go", "!$test"]
          list-mode: lax
          allow: [sanqi/app/internal/think]
          deny:
            - { pkg: sanqi/app/internal/, desc: a client knows only snapshots }
        study:
          files: ["${base-path}/app/internal/study/*.go", "!$test"]
          deny:
            - { pkg: sanqi/rules/table, desc: a study has no table }
            - { pkg: sanqi/app/internal/host, desc: a study has no table }
        store:
          files: ["${base-path}/app/internal/store/**"]
          list-mode: lax
          allow: [sanqi/app/internal/store, sanqi/app/internal/platform]
          deny:
            - { pkg: sanqi/app/internal/, desc: "imports run a game's folder → screen → host → saved → store → platform" }
        store-logic:
          files: ["${base-path}/app/internal/store/*.go"]
          deny:
            - { pkg: github.com/maxence-charriere/go-app, desc: it is tested without a browser }
        nav:
          files: ["${base-path}/app/internal/nav/**"]
          list-mode: lax
          allow: [sanqi/app/internal/nav]
          deny:
            - { pkg: sanqi/app/internal/, desc: "imports run a game's folder → screen → host → saved → store → platform" }
            - { pkg: github.com/maxence-charriere/go-app, desc: it is tested without a browser }
        platform:
          files: ["${base-path}/app/internal/platform/**"]
          list-mode: lax
          allow: [sanqi/app/internal/platform, sanqi/app/internal/nav]
          deny:
            - { pkg: sanqi/app/internal/, desc: "imports run a game's folder → screen → host → saved → store → platform" }
        ui:
          files: ["${base-path}/app/internal/ui/**"]
          list-mode: lax
          allow: [sanqi/app/internal/ui, sanqi/app/internal/nav, sanqi/app/internal/slow, sanqi/app/internal/store, sanqi/app/internal/platform]
          deny:
            - { pkg: sanqi/app/internal/, desc: "imports run a game's folder → screen → host → saved → store → platform" }
        engine:
          files: ["${base-path}/app/internal/engine/**"]
          list-mode: lax
          allow: [sanqi/app/internal/engine, sanqi/app/internal/platform]
          deny:
            - { pkg: sanqi/app/internal/, desc: "imports run a game's folder → screen → host → saved → store → platform" }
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
        - { pattern: '^saved\.Game\.(Table|SaveTable|AmendTable|PlayOn|ForPlay)$', msg: 'only a host may reach the table and its secrets' }
        - { pattern: '^host\.Host\.(Snapshot|Contents)$', msg: 'a screen draws the snapshot of its client, and only a host may reach another seat''s' }
        - { pattern: '^app\.Context\.(Async|After)$', msg: 'ui.DrawNow would wait for it; use a go statement or ui.After' }
    gocognit:
      min-complexity: 30
    govet:
      enable: [nilness, unusedwrite]
    misspell:
      ignore-rules: [mosquitto]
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
      - linters: [forbidigo]
        text: only a host may reach
        path: app/internal/(host|saved|remote)/|_test\.go$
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
