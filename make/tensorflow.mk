# Optional targets that need TensorFlow itself, in an environment of their own.
TENSORFLOW_VENV ?= build/tensorflow-venv
TENSORFLOW_PYTHON := $(TENSORFLOW_VENV)/bin/python

.PHONY: record test-tensorflow bench-tensorflow tensorflow-ops tflite-schema

$(TENSORFLOW_PYTHON):
	$(PYTHON) -m venv $(TENSORFLOW_VENV)
	$@ -m pip install --quiet tensorflow-cpu ai-edge-litert onnxruntime pytest -e . || { rm $@; false; }

record: | $(TENSORFLOW_PYTHON)  ## Record what the two runtimes do with each op and a small CNN, for `make test` to replay.
	$(TENSORFLOW_PYTHON) -m tests.runtime.record_tensorflow
	$(TENSORFLOW_PYTHON) -m tests.runtime.record_tensorflow_runs
	$(TENSORFLOW_PYTHON) -m tests.runtime.record_tflite
	$(TENSORFLOW_PYTHON) -m tests.runtime.record_layers

test-tensorflow: | $(TENSORFLOW_PYTHON)  ## Compare our answers with the TensorFlow and TFLite runtimes.
	$(TENSORFLOW_PYTHON) -m pytest -q --confcutdir=tests/runtime tests/runtime

bench-tensorflow: | $(TENSORFLOW_PYTHON)  ## Time whole processes on 100 MB models, beside TensorFlow's.
	$(TENSORFLOW_PYTHON) benchmarks/beside_tensorflow.py

tensorflow-ops: | $(TENSORFLOW_PYTHON)  ## Refresh the table of TensorFlow's ops from its registry.
	$(TENSORFLOW_PYTHON) scripts/list_tensorflow_ops.py
	$(TENSORFLOW_PYTHON) scripts/generate.py tensorflow_ops

tflite-schema: | $(TENSORFLOW_PYTHON)  ## Refresh the table of TFLite's schema from LiteRT's bindings.
	$(TENSORFLOW_PYTHON) scripts/list_tflite_schema.py
	$(TENSORFLOW_PYTHON) scripts/generate.py tflite_schema
