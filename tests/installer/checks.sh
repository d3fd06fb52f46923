# shellcheck shell=bash
# What the installer's tests assert with. The first check to fail ends the test.

# check CLAIM COMMAND...
check() {
    "${@:2}" || fail "not so: $1"
    printf 'ok  %s\n' "$1"
}

same() { diff --unified <(printf '%s\n' "$1") <(printf '%s\n' "$2"); }

holds() {
    [[ $1 == *"$2"* ]] && return
    printf 'no "%s" in: %.2000s\n' "$2" "$1" >&2
    return 1
}

eventually() {
    local deadline=$((SECONDS + 40))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.2
    done
}
