# shellcheck shell=bash
# What every script starts from: the project's folders and a way to install Debian packages.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/smartmaze
cd "$root"
mkdir -p "$cache"

say() { printf '==> %s\n' "$*" >&2; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local log status=0
    log=$(mktemp)
    "$@" >"$log" 2>&1 || status=$?
    ((status == 0)) || tail -n 60 "$log" >&2
    rm -f "$log"
    return "$status"
}

# Scripts that run side by side take turns to install. For a subshell, which holds the lock.
take_turn() {
    exec 9>"$cache/$1.lock"
    flock 9
}

need_packages() (
    take_turn packages
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Installing ${missing[*]}"
    # An unrelated source that is out of reach fails the update, but need not stop the install.
    quietly as_root apt-get update || true
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" 9>&-
)
