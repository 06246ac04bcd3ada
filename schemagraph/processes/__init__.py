"""The process pool that the server and `run_batch` share."""
