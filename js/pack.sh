#!/usr/bin/env bash
# pack.sh BUILD-DIR: makes the npm tarball from the engine that `make web` built there.
set -euo pipefail

build=$(realpath "$1")
cd "$(dirname "$0")/.."
PATH=$PWD/web/node_modules/.bin:$PATH
stage=$build/npm
rm -rf "$stage" "$build"/packages/*.tgz
mkdir -p "$stage/licenses" "$build/packages"

printf 'export const ENGINE_BASE64 = "%s";' "$(base64 <"$build/web/engine.wasm" | tr -d '\n')" \
  >"$build/web/engine-base64.js"
esbuild js/src/load.ts --bundle --format=esm --target=es2020 --log-level=warning \
  --inject:"$build/web/engine-base64.js" --outfile="$stage/tuppence.js" \
  --banner:js='/*! Tuppence (MIT), with mini-gmp (LGPL-3.0-or-later): see licenses/NOTICE.txt. */'

tsc js/src/load.ts --strict --declaration --emitDeclarationOnly --skipLibCheck --target es2022 \
  --module preserve --baseUrl "$build/web" --outDir "$build/web/types"
mkdir "$stage/types"
for file in "$build"/web/types/*.d.ts "$build/web/real-money.d.ts"; do
  # Node's own way of finding modules wants their extensions.
  sed -E 's|"real-money"|"./real-money.js"|; s|"(\./[a-z]+)"|"\1.js"|g' \
    "$file" >"$stage/types/${file##*/}"
done

cp js/{package.json,README.md} LICENSE docs/{requests,examples}.md "$build/tuppence-source.tar.gz" "$stage"
cp packaging/licenses/*GPL-3.txt "$stage/licenses"
cp packaging/engine-notice.txt "$stage/licenses/NOTICE.txt"
cd "$stage"
npm pkg set version="$("$build/tuppence" --version | cut -d ' ' -f 2)"
npm pack --silent --pack-destination "$build/packages" >/dev/null
