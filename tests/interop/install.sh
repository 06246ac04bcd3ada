#!/usr/bin/env bash
# Installs what `make test-interop` needs, on Debian, as root. What is already there is left alone.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools="$PWD/build/interop"
mkdir -p "$tools/bin"
PATH="$tools/bin:$PATH:/usr/sbin"

missing() { ! command -v "$1" >/dev/null; }

packages=()
missing g++ && packages+=(g++)
missing protoc && packages+=(protobuf-compiler)
missing npm && packages+=(npm)
[ -d /usr/include/google/protobuf ] || packages+=(libprotobuf-dev)
if ((${#packages[@]})) || missing nginx; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${packages[@]}" >/dev/null
fi

if missing nginx; then
  # Unpacked rather than installed, since installing it starts a web server on port 80.
  (cd "$tools" && apt-get download -qq nginx && dpkg-deb -x nginx_*.deb nginx && rm nginx_*.deb)
  ln -sf ../nginx/usr/sbin/nginx "$tools/bin/nginx"
fi

if missing grpcurl; then
  missing micromamba && { echo "install grpcurl, or micromamba to fetch it from conda-forge" >&2; exit 1; }
  micromamba create --quiet --yes --prefix "$tools/conda" --override-channels --channel conda-forge grpcurl
  ln -sf ../conda/bin/grpcurl "$tools/bin/grpcurl"
fi

npm install --prefix examples/clients/node --no-package-lock --no-audit --no-fund --ignore-scripts --silent
