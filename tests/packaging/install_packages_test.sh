#!/usr/bin/env bash
# Runs packaging/install-packages against stand-ins for apt, on a machine that lacks everything.
set -euo pipefail
script=$1/packaging/install-packages
mocks=$(mktemp -d)
trap 'rm -r "$mocks"' EXIT

mock() {
    printf '#!/usr/bin/env bash\n%s\n' "$2" >"$mocks/$1"
    chmod +x "$mocks/$1"
}
mock dpkg-query 'exit 1'
mock apt-cache 'echo Version: 1'
mock sudo 'exec "$@"'
export PATH=$mocks:$PATH MOCKS=$mocks

# Each command finds its lock taken the first time.
mock apt-get '
[[ -e $MOCKS/tried-$1 ]] && { echo "$*" >>"$MOCKS/done"; exit; }
touch "$MOCKS/tried-$1"
echo "E: Could not get lock /var/lib/apt/lists/lock. It is held by process 1 (apt-get)" >&2
exit 100'
"$script" bench 2>"$mocks/said"
grep -qx update "$mocks/done"
grep -q '^install .* wrk' "$mocks/done"
grep -q Waiting "$mocks/said"

# Any other failure ends the run, in apt's words.
mock apt-get 'echo "E: No space left" >&2; exit 100'
if "$script" bench 2>"$mocks/said"; then exit 1; fi
grep -q 'No space left' "$mocks/said"
