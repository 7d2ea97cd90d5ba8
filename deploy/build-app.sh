#!/bin/sh
# Usage: deploy/build-app.sh TARGET
# Builds this checkout, and puts in TARGET all that the server needs. Start it with: node TARGET/dist/huebox.cjs serve
set -eu

mkdir -p "${1:?Name the folder to put the server in.}"
target=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
if [ "$target" = "$(pwd)" ]; then
  echo "Name a folder other than the checkout." >&2
  exit 2
fi

node scripts/ready.js
cp -R dist package.json package-lock.json LICENSE "$target"
cd "$target"
npm ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
