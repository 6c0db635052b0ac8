# Go and make are all that these targets need, and a browser for the tests and bench.

ADDR      ?= 127.0.0.1:8000
PREFIX    ?= /usr/local
FUZZTIME  ?= 3m
SITE      ?=
RELAY     ?=
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64

# Nothing of the machine, the clone's place or its history goes into a binary.
BUILD  := CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags='-s -w -X main.site=$(SITE)'
WASM   := GOOS=js GOARCH=wasm
LINTER := .tools/v2.15.0/golangci-lint
AXE    := .tools/axe.min.js
ESLINT := .tools/eslint/node_modules/.bin/eslint

ACTIONLINT := .tools/v1.7.12/actionlint

.PHONY: build site run browser test test-race test-wasm test-windows lint fuzz bench dist install clean
.DELETE_ON_ERROR:

build: site
	$(BUILD) -o bin/ ./cmd/sanqi ./cmd/serve ./cmd/relay
	$(BUILD) -o bin/pbrain-sanqi$$(go env GOEXE) ./cmd/sanqi

site:
	go run ./cmd/site -out dist/site -relay "$(RELAY)" -site "$(SITE)"

run: build
	@exec sh cmd/serve/with-relay.sh $(ADDR)

$(AXE):
	@if command -v npm >/dev/null; then \
		mkdir -p $(@D) && cd $(@D) && tar -xzf "$$(npm pack --silent axe-core@4.14.1)" --strip-components 1 package/$(@F); \
	fi || true
	@test -f $@ || echo "No axe-core from npm: the accessibility audit is skipped."

# Makes sure that the tests have a browser. For root on Debian it installs
# Chromium, and its headless shell, in which most tests take half the time.
# Anyone else is told what to install.
browser: FIND = go run ./app/internal/browsertest/findbrowser
browser:
	@if [ -z "$$CHROME" ] && [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && \
		! { command -v chromium-headless-shell && $(FIND); } >/dev/null 2>&1; then \
		echo "Installing Debian's chromium for the browser tests."; \
		apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y -o DPkg::Lock::Timeout=300 --no-install-recommends chromium chromium-headless-shell; \
	fi || true
	@$(FIND) >/dev/null

test: browser test-wasm $(AXE)
	@command -v firefox-esr >/dev/null || command -v firefox >/dev/null || echo "No Firefox: its one test is skipped."
	@command -v WebKitWebDriver >/dev/null || echo "No WebKitGTK: its one test is skipped."
	@PATH="$$PATH:/usr/sbin"; for tool in mosquitto nginx zbarimg; do command -v $$tool >/dev/null || echo "No $$tool: its tests are skipped."; done
	go test -timeout 60m ./...

# The packages that start a goroutine or take a lock, and the terminal, whose
# tests are the ones that run its helpers side by side.
SOURCES    = $(shell go list -f '{{range .GoFiles}}{{$$.Dir}}/{{.}} {{end}}' ./...)
CONCURRENT = $(sort $(dir $(shell grep -lE '^[[:space:]]*go [a-z]|sync\.(Mutex|RWMutex|WaitGroup)' $(SOURCES)))) ./cmd/sanqi

# The race detector needs a C compiler.
test-race: browser
	CGO_ENABLED=1 go test -race -timeout 30m $(CONCURRENT)

# The judges once more as WebAssembly, as the page runs them. The empty
# environment is because wasm_exec.js has room for only 8 KB of it.
test-wasm:
	@if command -v node >/dev/null; then \
		$(WASM) go test -exec "env -i PATH='$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" \
			./rules/tomek ./rules/gomoku ./rules/junqi ./rules/judge/...; \
	else echo "No Node.js: the rules run as WebAssembly only in the browser tests."; fi

# The Windows build of the command, under Wine.
WINE  := .tools/wine
MINGW := x86_64-w64-mingw32-gcc

test-windows: export WINEPREFIX = $(CURDIR)/$(WINE)/prefix
test-windows: export WINEDEBUG = -all
test-windows:
	@command -v wine >/dev/null && command -v $(MINGW) >/dev/null || \
		{ echo "Install Wine and MinGW first. On Debian: apt-get install wine wine64 gcc-mingw-w64-x86-64"; exit 1; }
	mkdir -p $(WINE)
	test -d "$$WINEPREFIX" || wine wineboot --init
	$(MINGW) -shared -o $(WINE)/prefix/drive_c/windows/system32/bcryptprimitives.dll cmd/sanqi/winetest/testdata/bcryptprimitives.c
	$(MINGW) -o $(WINE)/program.exe cmd/sanqi/winetest/testdata/program.c
	GOOS=windows GOARCH=amd64 $(BUILD) -o $(WINE)/ ./cmd/sanqi
	SANQI_WINE="$(CURDIR)/$(WINE)" go test -count 1 ./cmd/sanqi/winetest

lint: $(LINTER) $(ESLINT) $(ACTIONLINT)
	$(ACTIONLINT) .github/workflows/*.yml
	$(ESLINT) --config .eslint.config.mjs web app
	$(LINTER) run ./...
	$(WASM) $(LINTER) run --build-tags notables $$($(WASM) go list -deps $(addprefix ./,$(wildcard cmd/wasm cmd/worker)) | sed -n 's|^sanqi/|./|p')

$(LINTER):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(notdir $(@D))

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(notdir $(@D))

$(ESLINT):
	npm install --silent --no-audit --no-fund --prefix .tools/eslint eslint@9.39.5 @eslint/css@2.0.1 eslint-plugin-compat@7.0.1

fuzz:
	@set -e; for package in $$(go list ./...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			echo "$$package $$target"; \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1s $$package; \
		done; \
	done

bench: browser
	go test -p 1 -run '^$$' -bench . -benchmem -timeout 1h ./...

# sanqi-serve is cmd/serve with the site inside. The overlay shows the compiler
# the archive as cmd/serve/site.zip, so nothing generated lies among the sources.
EMBED := -tags embedded -overlay dist/overlay.json

dist/sanqi-site.zip: site
	go run ./cmd/pack dist/site $@
	echo '{"Replace": {"cmd/serve/site.zip": "$@"}}' > dist/overlay.json

ARCHIVES := $(PLATFORMS:%=dist/sanqi-%.zip)

# dist/public is the site once more, with the archives that its problem pages link to.
dist: dist/sanqi-site.zip $(ARCHIVES)
	go run ./cmd/site -out dist/public -relay "$(RELAY)" -site "$(SITE)" -downloads "$(PLATFORMS)"
	mkdir -p dist/public/downloads
	cp $(ARCHIVES) dist/public/downloads/

dist/sanqi-%.zip: TARGET = GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*))
dist/sanqi-%.zip: dist/sanqi-site.zip
	rm -rf dist/$*
	$(TARGET) $(BUILD) -o dist/$*/ ./cmd/sanqi
	$(TARGET) $(BUILD) -o dist/$*/pbrain-sanqi$$($(TARGET) go env GOEXE) ./cmd/sanqi
	$(TARGET) $(BUILD) $(EMBED) -o dist/$*/sanqi-serve$$($(TARGET) go env GOEXE) ./cmd/serve
	$(TARGET) $(BUILD) -o dist/$*/sanqi-relay$$($(TARGET) go env GOEXE) ./cmd/relay
	cp cmd/pack/README.txt dist/site/release-*/notices.txt dist/$*/
	go run ./cmd/pack dist/$* $@
	rm -rf dist/$*

install: dist/sanqi-site.zip
	$(BUILD) -o "$(BINDIR)/sanqi" ./cmd/sanqi
	$(BUILD) -o "$(BINDIR)/pbrain-sanqi" ./cmd/sanqi
	$(BUILD) $(EMBED) -o "$(BINDIR)/sanqi-serve" ./cmd/serve
	$(BUILD) -o "$(BINDIR)/sanqi-relay" ./cmd/relay

# Not every shell expands the tilde in PREFIX=~/.local.
install: BINDIR = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))/bin

clean:
	rm -rf bin dist
