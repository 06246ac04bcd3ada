"""The gRPC service: `server/`, the Python `client/`, and the few modules that both use."""
