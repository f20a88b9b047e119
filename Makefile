# Each target first installs what it needs; the stamp files make that a one-time cost.
PYTHON ?= python3
BIN := .venv/bin
UV := $(BIN)/uv
LOCK := $(UV) pip compile --quiet --generate-hashes --no-header
IN_BROWSER := --no-annotate --no-deps --python-version 3.14 -c requirements/dev.txt
PORT ?= 8000
MARKS ?= not thorough

# uv installs no byte code. If Python may write none, every process compiles the SDKs anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve site test test-all before-pytest test-site pytest lint web-test bench setup lock

serve: .venv/site.stamp
	$(BIN)/istidaa serve --port $(PORT)

site: .venv/site.stamp
	$(BIN)/istidaa build --out site

# Every part runs, whichever fails.
test:
	$(MAKE) --keep-going before-pytest pytest

test-all:
	$(MAKE) test MARKS=

# A first build keeps one core busy, and the rest fits on the other.
before-pytest:
	$(MAKE) --jobs 2 test-site lint web-test .venv-crewai/stamp

test-site: setup
	$(BIN)/istidaa build --out .cache/test-site

pytest: browser
	ISTIDAA_SITE=.cache/test-site $(BIN)/pytest --numprocesses 2 --dist loadfile \
		--no-loadscope-reorder --durations 15 -m "$(MARKS)"

lint: setup
	@status=0; for linter in "ruff check" "ruff format --check" lint-imports mypy "biome ci" tsc; do \
		echo "$$linter"; PATH="$(BIN):node_modules/.bin:$$PATH" $$linter || status=1; \
	done; exit $$status

web-test: setup
	npm test

bench: test-site browser
	@for script in tests/benchmarks/bench_*.py; do \
		ISTIDAA_SITE=.cache/test-site PYTHONPATH=. $(BIN)/python $$script || exit 1; echo; done

setup: .venv/dev.stamp
	$(BIN)/python -m istidaa.node

.PHONY: browser
browser: .venv/dev.stamp
	@command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null \
		|| $(BIN)/playwright install chromium
	@command -v firefox-esr >/dev/null || command -v firefox >/dev/null \
		|| echo "Firefox is not installed, so its tests will be skipped."

lock: .venv/site.stamp
	$(LOCK) --universal --python-version 3.11 requirements/dev.in -o requirements/dev.txt
	$(LOCK) --universal --python-version 3.11 --no-annotate -c requirements/dev.txt \
		requirements/site.in -o requirements/site.txt
	$(LOCK) $(IN_BROWSER) --python-platform wasm32-pyemscripten_2026_0 \
		requirements/browser.in -o requirements/browser.txt
	$(LOCK) $(IN_BROWSER) --python-platform x86_64-manylinux_2_28 \
		requirements/browser-portable.in -o requirements/browser-portable.txt
	$(LOCK) --universal --python-version 3.11 requirements/crewai.in -o requirements/crewai.txt
	for name in appointments take-home take-home-langchain take-home-sdks; do \
		$(LOCK) --universal --python-version 3.11 --no-annotate -c requirements/dev.txt \
			requirements/$$name.in -o requirements/$$name.txt || exit 1; done

.venv/site.stamp: requirements/site.txt pyproject.toml
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --require-hashes -r requirements/site.txt
	$(UV) pip install --python .venv --no-deps --editable .
	touch $@

.venv/dev.stamp: .venv/site.stamp requirements/dev.txt
	$(UV) pip install --python .venv --require-hashes -r requirements/dev.txt
	touch $@

# CrewAI pins older libraries than the rest of the course, and an older Python.
.venv-crewai/stamp: requirements/crewai.txt | .venv/site.stamp
	$(UV) venv --allow-existing --python ">=3.11,<3.14" .venv-crewai
	$(UV) pip sync --python .venv-crewai --require-hashes requirements/crewai.txt
	touch $@
