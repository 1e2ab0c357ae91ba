PORT ?= 8080
LISTEN =
DATA =
FUZZTIME ?= 30s
STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2
APIDIFF = golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5
TAGS = e2e,browsers,ebitenginevmguest
XVFB = xvfb-run -a -s '-screen 0 1280x720x24 -nolisten tcp'
WASM = GOOS=js GOARCH=wasm

.PHONY: build run test e2e browsers lint api proof bench fuzz web serve dist capture preview clean

build: ## the game, as ./outnumbered
	go build .

run: ## play
	go run .

test: ## needs only Go
	GOGC=400 go test ./...

e2e: ## needs Linux, with the packages that .ci/run installs
	go test -tags e2e -count=1 -v -timeout 20m ./game/internal/e2e

browsers: ## the page in Firefox and WebKitGTK; it says what to install, and leaves pictures in .build/browsers
	go test -tags e2e,browsers -count=1 -v -timeout 20m -run OtherBrowsers ./game/internal/e2e

lint: .build/bin/staticcheck api ## gofmt, go vet and staticcheck, on every build of the code, and the API
	@unformatted=$$(gofmt -l *.go */); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	go vet -tags $(TAGS) ./game/internal/...
	$(WASM) go vet . ./game
	$(WASM) go vet -tags e2e ./game/internal/e2e/standin
	$< ./...
	$< -tags $(TAGS) ./game/internal/...
	$(WASM) $< . ./game
	$(WASM) $< -tags e2e ./game/internal/e2e/standin

api: .build/bin/apidiff ## the exported API against the last release's
	.ci/api

.build/bin/apidiff:
	GOBIN="$(CURDIR)/.build/bin" go install $(APIDIFF)

.build/bin/staticcheck:
	GOBIN="$(CURDIR)/.build/bin" go install $(STATICCHECK)

proof: ## the long runs behind docs/fairness.md; the race detector needs a C compiler
	go test ./game/fight -v -timeout 0 -run 'ReaderIsNeverHit|EveryWave' -fights 10000
	go test ./game/fight -v -timeout 0 -run RandomEffects -effects 3000
	go test ./game/fight -v -timeout 0 -run NoBuildHurts -builds 400
	go test ./game/fight -v -timeout 0 -run NoRandomMapStalls -maps 500
	go test ./game/internal/online -v -timeout 0 -run LagNever -fights 2000
	go test ./game/internal/balance -v -timeout 0 -run 'SkillPays|ANovice|EachTool' -all-seeds
	go test ./game/internal/mission -v -timeout 0 -run 'Connected|SkillDecides|EachFamily|FewPairs' -missions 200
	go test ./game/internal/probe -v -timeout 0 -run 'CheapPlay|NoBlindLoop|NeverPays|NoGold' -full
	go test ./game/internal/rating -v -timeout 0 -full
	go test ./game/internal/balance -race -timeout 0 -skip 'SkillPays|ANovice|EachTool'

bench: ## the figures of docs/performance.md; needs what e2e does, and a quiet machine
	go test -run '^$$' -bench . -benchmem -p 1 ./...
	$(WASM) go test -exec "$$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run '^$$' -bench TeamRollback -benchmem ./game/fight
	$(XVFB) go run ./game/internal/drawbench
	$(XVFB) go run -tags ebitenginedebug ./game/internal/drawbench -rounds 1 2>&1 | \
		awk '/^----/ { n = 0 } /draw-triangles/ && ++n > most { most = n } END { print most, "draw calls at most" }'
	go test -tags e2e -run '^$$' -bench Start -benchtime 9x ./game/internal/e2e
	go test -tags e2e -run '^$$' -bench Page -benchtime 1x ./game/internal/e2e

fuzz: ## every fuzz target in turn, each for FUZZTIME
	@grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' */ | while IFS=': ' read -r file _ name; do \
		echo "$$name"; go test -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x "./$$(dirname $$file)" || exit 1; \
	done

web: ## a site for any static host, as .build/web and .build/outnumbered-web.zip; SITE_URL= says where it will be public, and DATA= puts a pack inside
	go run ./game/internal/ship web --data "$(DATA)"

serve: ## the site and a relay, on http://127.0.0.1:8080; LISTEN=0.0.0.0:8080 lets a home network in
	go run ./game/internal/ship serve --port $(PORT) --listen "$(LISTEN)" --data "$(DATA)"

dist: ## archives for Linux, Windows and macOS in .build/dist; TARGETS=linux/amd64 makes one
	go run ./game/internal/ship dist $(TARGETS)

capture: ## docs/fight.gif; needs ImageMagick, gifsicle, and a display or xvfb-run
	.ci/capture docs/fight.gif

preview: ## the picture that a link to the site shows; needs ImageMagick and xvfb-run
	mkdir -p .build
	$(XVFB) go run . shot --scenario .ci/capture.toml --seed 6 --bot expert --tick 240 --size 1200x630 --out .build/preview.png
	convert .build/preview.png -strip -quality 85 -sampling-factor 4:4:4 game/internal/ship/preview.jpg

clean:
	rm -rf .build outnumbered outnumbered.exe
