#!/usr/bin/env bash
# One game hosts and another finds it, each in a network namespace of its own. The status is 77 where
# the machine does not allow those. Usage: local_network_test.sh UNIT-TESTS
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin
tests=$1

if [[ ${2-} != inside ]]; then
    unshare --map-root-user --net ip link add host type veth peer name guest || exit 77
    exec unshare --map-root-user --net "$0" "$tests" inside
fi

unshare --net sleep 300 &
holder=$!
SMARTMAZE_TEST_NETWORK=$(mktemp -d)
export SMARTMAZE_TEST_NETWORK
trap 'kill "$holder"; rm -rf "$SMARTMAZE_TEST_NETWORK"' EXIT
for _ in {1..100}; do
    [[ $(readlink "/proc/$holder/ns/net") == "$(readlink /proc/self/ns/net)" ]] || break
    sleep 0.1
done
as_guest=(nsenter --target "$holder" --net)

ip link add host type veth peer name guest netns "$holder"
ip -batch - <<<$'link set lo up\naddress add 192.0.2.1/24 dev host\nlink set host up'
"${as_guest[@]}" ip -batch - <<<$'link set lo up\naddress add 192.0.2.2/24 dev guest\nlink set guest up'

# The kernel takes up to a second to mark a link as running.
for _ in {1..100}; do
    [[ $(ip link show host)$("${as_guest[@]}" ip link show guest) != *'state UP'*'state UP'* ]] || break
    sleep 0.1
done

"$tests" '[network-host]' &
host=$!
status=0
"${as_guest[@]}" "$tests" '[network-guest]' || status=1
wait "$host" || status=1
exit "$status"
