# shellcheck shell=bash
# Moves to a new folder, with a copy of smartmaze-cli that any user can run. $1 is the original.

set -euo pipefail
export LC_ALL=C.UTF-8 LANGUAGE=en

scratch=$(mktemp -d)
clean_up() { chmod -R u+w "$scratch" && rm -rf "$scratch"; }
trap clean_up EXIT
chmod 755 "$scratch"
install -m 755 "$1" "$scratch/smartmaze-cli"
cd "$scratch"
umask 022

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# refused CASE MESSAGE COMMAND...
refused() {
    local name=$1 message=$2 said status=0 began=${EPOCHREALTIME/[.,]/}
    shift 2
    said=$("$@" 2>&1 >/dev/null) || status=$?
    [[ $status == 1 && $said == *"$message"* ]] ||
        fail "$name: wanted status 1 and '$message', but got $status and '$said'"
    echo "$name, $(((${EPOCHREALTIME/[.,]/} - began) / 1000)) ms: $said"
}
