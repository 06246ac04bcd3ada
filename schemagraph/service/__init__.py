"""The gRPC server, its graph store, and the Python client."""
