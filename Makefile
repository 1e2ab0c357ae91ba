PORT ?= 8080
FUZZTIME ?= 30s
STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2
TAGS = e2e,ebitenginevmguest
WASM = GOOS=js GOARCH=wasm

.PHONY: build run test e2e lint bench fuzz web serve dist capture clean

build: ## the game, as ./outnumbered
	go build .

run: ## play
	go run .

test: ## needs only Go
	go test ./...

e2e: ## needs Linux, with the packages that .ci/run installs
	go test -tags e2e -count=1 -v -timeout 8m ./game/internal/e2e

lint: .build/bin/staticcheck ## gofmt, go vet and staticcheck, on every build of the code
	@unformatted=$$(gofmt -l *.go */); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	go vet -tags $(TAGS) ./game/internal/...
	$(WASM) go vet . ./game
	$< ./...
	$< -tags $(TAGS) ./game/internal/...
	$(WASM) $< . ./game

.build/bin/staticcheck:
	GOBIN="$(CURDIR)/.build/bin" go install $(STATICCHECK)

bench:
	go test -run '^$$' -bench . -benchmem ./...

fuzz: ## every fuzz target in turn, each for FUZZTIME
	@grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' */ | while IFS=': ' read -r file _ name; do \
		echo "$$name"; go test -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x "./$$(dirname $$file)" || exit 1; \
	done

web: ## a site for any static host, as .build/web and .build/outnumbered-web.zip
	go run ./game/internal/ship web

serve: ## the site, on http://127.0.0.1:8080
	go run ./game/internal/ship serve --port $(PORT)

dist: ## archives for Linux, Windows and macOS in .build/dist; TARGETS=linux/amd64 makes one
	go run ./game/internal/ship dist $(TARGETS)

capture: ## docs/fight.gif; needs ImageMagick, gifsicle, and a display or xvfb-run
	.ci/capture docs/fight.gif

clean:
	rm -rf .build outnumbered outnumbered.exe
