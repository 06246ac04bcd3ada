#!/usr/bin/env bash
# Checks a model under the server's root. The server's reflection spares grpcurl the .proto files.
#
#   schemagraph serve --root build
#   ./grpcurl.sh 127.0.0.1:50051 example.onnx
set -euo pipefail
address=$1 model=$2

call() { grpcurl -plaintext -d "$2" "$address" "$1"; }

call grpc.health.v1.Health/Check '{}'
call schemagraph.v1.SchemaGraphService/Validate '{"source": {"path": "'"$model"'"}}'
call schemagraph.v1.SchemaGraphService/InferShapes '{"source": {"path": "'"$model"'"}}'
call schemagraph.v1.SchemaGraphService/InferShapes \
  '{"source": {"path": "'"$model"'"}, "dims": {"batch": 8}, "outputsOnly": true}'
