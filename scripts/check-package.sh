#!/bin/sh
# Installs the package outside the checkout, from its tarball and from its git URL, and uses the command.
# The git URL gives the last commit. Port 4747 must be free.
set -eu
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=
# As a user would run it, not as a script of this package.
unset npm_package_name
trap 'kill $server 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"

check() {
  echo "Installing $2"
  npm install --silent --prefix "$1" "$2"
  command="$1/node_modules/.bin/beyond-science"
  for tool in vite typescript react tsx; do
    if [ -e "$1/node_modules/$tool" ]; then echo "$tool was installed" && exit 1; fi
  done
  [ "$("$command" --version)" = "$(node -p "require('$checkout/package.json').version")" ]
  "$command" --help | grep -q sheet
  "$command" random --seed 1 >random.json
  "$command" fight --party random.json --against street-thug --runs 10 --json | grep -q wins
  "$command" sheet random.json "$checkout/src/documents/samples/v1-modules.json" --pdf sheet.pdf | grep -q Legal
  "$command" sheet sheet.pdf | grep -q Technomancy
  "$command" &
  server=$!
  curl --silent --fail --retry 10 --retry-connrefused --retry-delay 1 http://127.0.0.1:4747/ | grep -q '<title>Beyond Science'
  kill $server
  wait $server 2>/dev/null || true
}

(cd "$checkout" && npm pack --silent --pack-destination "$scratch" >/dev/null)
check tarball "$scratch"/beyond-science-*.tgz
check git "git+file://$checkout"
echo 'The package works.'
