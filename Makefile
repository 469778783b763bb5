# Homebrew keeps libpq and PostgreSQL off the default paths.
BREW := $(shell command -v brew >/dev/null && brew --prefix)
ifneq ($(BREW),)
export PKG_CONFIG_PATH := $(BREW)/opt/libpq/lib/pkgconfig:$(BREW)/opt/openssl@3/lib/pkgconfig:$(BREW)/opt/libxcrypt/lib/pkgconfig:$(PKG_CONFIG_PATH)
endif

SWIFT_FLAGS ?=
SWIFT_SOURCES := $(wildcard Package.swift Plugins Sources Tests Examples)
VENV := .build/venv
SOAK := PYTHONPATH=scripts:Tests/EndToEnd $(VENV)/bin/python -m load.soak
# Most tests start a server. Hundreds at once would only wait on each other, and use up files and connections.
export SWT_EXPERIMENTAL_MAXIMUM_PARALLELIZATION_WIDTH ?= 24

.PHONY: run release dist check-dist bench benchmark-import benchmark-sizes soak fuzz fixtures demo test test-nodes lint format
.PHONY: short-soak check-apple check-consumer
.PHONY: test-swift test-webkit test-traefik check-released check-oldest-swift model reference libraries tools

run: libraries
	swift build $(SWIFT_FLAGS) --product latchkey
	exec .build/debug/latchkey serve --dev $(ARGS)

release: libraries
	swift build $(SWIFT_FLAGS) -c release --product latchkey

dist: libraries
	@scripts/install packaging
	SWIFT_FLAGS="$(SWIFT_FLAGS)" scripts/dist

check-dist: dist tools
	@scripts/install debootstrap
	scripts/check-dist

reference: libraries
	swift build $(SWIFT_FLAGS) --product latchkey
	.build/debug/latchkey help --markdown >.build/commands.md
	mv .build/commands.md docs/reference/commands.md

bench: libraries tools
	scripts/bench $(ARGS)

benchmark-import: dist tools
	scripts/with-postgres $(VENV)/bin/python Tests/EndToEnd/benchmark_import.py $(ARGS)

benchmark-sizes: release tools
	TEST_BINARY=.build/release/latchkey scripts/with-postgres $(VENV)/bin/python Tests/EndToEnd/benchmark_sizes.py

soak: release tools
	$(SOAK) .build/release/latchkey $(ARGS)

fuzz: release tools
	scripts/fuzz $(ARGS)
	TEST_BINARY=.build/release/latchkey TEST_FUZZ_EXAMPLES=100 TEST_FUZZ_SEED=$$$$ TEST_DEADLINE_SECONDS=7200 \
		$(VENV)/bin/pytest -q -s Tests/EndToEnd/test_api_fuzzing.py

demo: libraries
	SWIFT_FLAGS="$(SWIFT_FLAGS)" scripts/demo

fixtures: libraries tools
	SWIFT_FLAGS="$(SWIFT_FLAGS)" scripts/make-fixtures $(ARGS)

test: libraries tools
	swift build $(SWIFT_FLAGS) --build-tests
	scripts/with-postgres scripts/swift-test.py $(SWIFT_FLAGS)
	scripts/with-postgres $(VENV)/bin/pytest -q --numprocesses 2 --dist loadfile Tests/EndToEnd
	SWIFT_FLAGS="$(SWIFT_FLAGS)" scripts/demo
	$(MAKE) -j3 short-soak check-apple check-consumer

# The soak mostly waits, so `make test` runs it beside these two, which give way to it. They need the tests' build.
short-soak:
	$(SOAK) .build/debug/latchkey --short --seed 1

check-apple:
	nice scripts/check-apple
	nice scripts/check-api

check-consumer:
	SWIFT_FLAGS="$(SWIFT_FLAGS)" nice scripts/check-consumer

test-swift: libraries tools
	scripts/with-postgres swift test $(SWIFT_FLAGS)

model: libraries
	swift build $(SWIFT_FLAGS) --build-tests
	MODEL_STEPS=$${MODEL_STEPS:-50000} TEST_DEADLINE_SECONDS=7200 \
		scripts/with-postgres scripts/swift-test.py $(SWIFT_FLAGS) --filter ModelTests.theServerDoes

test-nodes: libraries tools
	swift build $(SWIFT_FLAGS) --build-tests
	TEST_TWO_NODES=1 scripts/with-postgres scripts/swift-test.py $(SWIFT_FLAGS)

check-released: libraries tools
	SWIFT_FLAGS="$(SWIFT_FLAGS)" scripts/check-released $(ARGS)

test-webkit: libraries tools
	@scripts/install webkit
	swift build $(SWIFT_FLAGS)
	TEST_WEBKIT=1 xvfb-run -a $(VENV)/bin/pytest -q Tests/EndToEnd/test_example_site.py -k webkit

test-traefik: libraries tools
	@scripts/install traefik
	swift build $(SWIFT_FLAGS)
	TEST_TRAEFIK=$(CURDIR)/.build/traefik/bin/traefik $(VENV)/bin/pytest -q Tests/EndToEnd/test_any_backend.py -k traefik

check-oldest-swift:
	scripts/check-oldest-swift $(ARGS)

lint: tools
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	@scripts/install linters
	scripts/pages/check
	scripts/check-scripts
	scripts/make-phrases.py --check

format: tools
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)
	$(VENV)/bin/ruff format .

libraries:
	@scripts/install libraries

tools:
	@scripts/install tools
