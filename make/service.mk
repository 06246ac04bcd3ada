PROTO_BASELINE := protos/baseline.binpb
FUZZ_SECONDS ?= 300
FUZZ_TARGETS ?= onnx graphdef tflite stored graph expression info config profile

.PHONY: test-interop check-breaking proto-baseline fuzz dask-example soak

test-interop: $(INSTALLED)  ## Node, grpcurl, C++ and nginx. Run tests/interop/install.sh first.
	PATH="$(CURDIR)/build/interop/bin:$$PATH:/usr/sbin" $(BIN)/pytest -q tests/interop

check-breaking: $(INSTALLED)  ## Fail if the schemas would break a program built on the baseline.
	$(BIN)/buf breaking --against $(PROTO_BASELINE)

proto-baseline: $(INSTALLED)  ## Make the present schemas the baseline, as at a release.
	$(BIN)/buf build --path protos/schemagraph/v1 --exclude-source-info --output $(PROTO_BASELINE)

# The extra packages go in a folder of their own, so that the locked environment stays as it is.
build/extras/%: | $(INSTALLED)
	$(BIN)/pip install --quiet --target $@ $*

fuzz: build/extras/atheris  ## Fuzz each parser in turn.
	set -e; for target in $(FUZZ_TARGETS); do \
		PYTHONPATH=$< $(BIN)/python -m tests.fuzz $$target -max_total_time=$(FUZZ_SECONDS); done

dask-example: build/extras/distributed  ## Sweep a folder on a local Dask cluster.
	$(BIN)/python examples/make_model.py build/zoo/example.onnx
	PYTHONPATH=$< $(BIN)/python examples/sweep_with_dask.py build/zoo

soak: $(INSTALLED)  ## 20,000 mixed requests, with a worker killed midway.
	$(BIN)/python benchmarks/soak.py
