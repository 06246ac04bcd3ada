# Needs protoc and libprotobuf (Debian: protobuf-compiler, libprotobuf-dev).
SCHEMAGRAPH ?= schemagraph
SOURCES := $(patsubst %,generated/schemagraph/v1/%.pb.cc,errors shape graph inference file)

list_nodes: list_nodes.cc
	$(SCHEMAGRAPH) protos --out protos
	mkdir -p generated
	protoc -Iprotos --cpp_out=generated protos/schemagraph/v1/*.proto
	$(CXX) -std=c++17 -Igenerated -o $@ $< $(SOURCES) -lprotobuf
