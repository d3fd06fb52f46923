#!/usr/bin/env bash
# Checks whose word on a player's address the limits believe, and the server's two languages.
# Usage, inside with_nginx.sh: forwarded_test.sh SERVER
set -euo pipefail
read -ra ports <<<"${SMARTMAZE_TEST_PORTS:?}"
work=$(mktemp -d)
servers=()
trap 'kill "${servers[@]}"; wait; rm -rf "$work"' EXIT

"$1" --listen "127.0.0.1:${ports[0]}" --data "$work/a" --trusted-proxy 127.0.0.1 >"$work/a.txt" &
servers+=($!)
"$1" --listen "127.0.0.1:${ports[1]}" --data "$work/b" --trusted-proxy 192.0.2.1 --lang zh_CN >"$work/b.txt" &
servers+=($!)
for _ in {1..100}; do
    [[ ! -s $work/a.txt || ! -s $work/b.txt ]] || break
    sleep 0.1
done
grep -q '^On this computer: 127.0.0.1:' "$work/a.txt"
grep -q '^本机：127.0.0.1:' "$work/b.txt"

# guess URL FORWARDED-ADDRESS prints the status of a request with a wrong token.
guess() {
    curl --silent --noproxy '*' --max-time 10 --cacert "${SMARTMAZE_TEST_AUTHORITY:?}.pem" --output /dev/null \
        --write-out '%{http_code}' --header "X-Forwarded-For: $2" "$1/api/mazes?held=true"
}

# expect STATUS WHAT URL FIRST SECOND: once the first address has used up its guesses, the second gets that.
expect() {
    for _ in {1..5}; do
        for _ in {1..40}; do [[ $(guess "$3" "$4") != 429 ]] || break; done
        # A guess is given back every few seconds, perhaps just now.
        [[ $(guess "$3" "$5") != "$1" ]] || return 0
    done
    echo "failed: $2" >&2
    exit 1
}
named=http://127.0.0.1:${ports[0]}
expect 403 "a named proxy is believed" "$named" 198.51.100.1 198.51.100.2
expect 429 "only its own entry counts" "$named" 198.51.100.3 '198.51.100.4, 198.51.100.3'
expect 429 "an IPv6 network counts as one" "$named" 2001:db8::1 2001:db8::2
expect 429 "no other is believed" "http://127.0.0.1:${ports[1]}" 198.51.100.1 198.51.100.2
expect 429 "nginx passes on no claim" "https://localhost:${ports[2]}" 198.51.100.5 198.51.100.6
