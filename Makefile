# Every target does its own set-up. It needs Python 3.11+, and installs uv into .tools if there is none.
PYTHON ?= python3
LOCAL_UV := .tools/uv/bin/uv
UV := $(or $(shell command -v uv 2>/dev/null),$(LOCAL_UV))
RUN := $(UV) run --frozen
FOLDERS := core saves session styles tui server cli
PYTEST := $(RUN) pytest -q -rfEs -n auto --dist worksteal
# Left to `make test-rest`. With no Chromium, the browser tests stay in `make test` too, which says why it skips them.
CHROMIUM := $(shell command -v chromium || command -v chromium-browser || command -v google-chrome)
APART := notices or damage$(if $(CHROMIUM), or browser)

.PHONY: play test test-rest check lint check-editor check-install check-lowest bench screenshots

play: $(UV)
	@$(RUN) --quiet --no-dev paytable $(ARGS)

test: $(UV)
	$(PYTEST) -m "not ($(APART))" $(ARGS)
	@echo "The browser, notice and damage tests were left to 'make test-rest'."

test-rest: $(UV)
	$(PYTEST) -m "browser or notices or damage" $(ARGS)

check: lint test test-rest

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy $(FOLDERS:%=-p paytable.%)
	@# If mypy stopped seeing across folders, it would pass anything. This call has a wrong type, and must fail.
	@$(RUN) mypy -c 'from paytable.saves.library import Library; from paytable.core import new_game; Library(new_game(""))' \
		| grep -q 'incompatible type "Game"; expected "Database"'
	$(RUN) lint-imports
	$(RUN) python .ci/check_circles.py $(FOLDERS:%=paytable.%)

check-editor: $(UV)
	$(RUN) --group editor python .ci/check_editor.py

check-install: $(UV)
	PYTHONPATH=. $(RUN) python .ci/check_install.py $(UV)

# The oldest version of each dependency that pyproject.toml allows, with the tests that lean hardest on each.
LOWEST_TESTS := tests/server/test_real_clients.py tests/cli/test_commands.py tests/cli/test_editions.py \
	tests/saves/test_formats.py tests/core/test_setup.py tests/tui/test_drawing.py tests/tui/test_real_terminal.py \
	tests/server/notices/test_services.py tests/web/test_guards.py

check-lowest: $(UV)
	$(UV) venv --quiet --clear .tools/lowest
	$(UV) pip install --quiet --python .tools/lowest --no-compile-bytecode --resolution lowest-direct --editable . --group dev
	.tools/lowest/bin/pytest -q $(LOWEST_TESTS) $(ARGS)

bench: $(UV)
	$(RUN) --group bench python -m benchmarks $(ARGS)

screenshots: $(UV)
	$(RUN) python -m docs.make_screenshots

# Debian's Python may lack venv and others may lack pip, so either one will do.
$(LOCAL_UV):
	@echo "Installing uv into .tools (first run only)"
	@{ $(PYTHON) -m venv .tools/uv >/dev/null 2>&1 && .tools/uv/bin/python -m pip install --quiet uv; } \
		|| { rm -rf .tools/uv && $(PYTHON) -m pip install --quiet --target .tools/uv uv; } \
		|| { echo "Could not install uv: $(PYTHON) needs venv or pip (Debian: apt install python3-venv)." >&2; exit 1; }
