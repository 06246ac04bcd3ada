PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

.PHONY: demo install test lint generate check-generated bench lock

demo: $(INSTALLED)  ## Install everything, then infer the shapes of a small example model.
	$(BIN)/python examples/make_model.py build/example.onnx
	$(BIN)/schemagraph infer build/example.onnx

install: $(INSTALLED)

$(INSTALLED): requirements.lock pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --no-deps -r requirements.lock
	$(BIN)/pip install --quiet --no-deps -e .
	$(BIN)/python -m compileall -q schemagraph generated
	touch $@

test: $(INSTALLED)
	$(BIN)/pytest -q -n auto

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/buf lint

generate: $(INSTALLED)  ## Write generated/ from the schemas and the frameworks' op definitions.
	$(BIN)/python scripts/generate.py

check-generated: $(INSTALLED)
	$(BIN)/python scripts/generate.py --check

bench: $(INSTALLED)  ## Time everything beside the peers. MODELS=FOLDER times your own; ONLY="peers verbs" some parts.
	$(BIN)/python benchmarks/run.py $(if $(MODELS),--models "$(MODELS)") $(if $(ONLY),--only $(ONLY))

lock:  ## Resolve pyproject.toml again. Needs uv.
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --extra bench \
		--no-header --no-annotate pyproject.toml -o requirements.lock

include $(wildcard make/*.mk)
