#!/usr/bin/env bash
# The Linux game hosts a race on loopback and the Windows game joins it, each in its real window and
# played by ear. Usage, on a desktop and with a Wine prefix: race_test.sh WINDOWS-PROGRAMS
windows=$1
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
source scripts/lib/desktop.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

(cd build/linux/bin &&
    SMARTMAZE_INVITATION=$scratch/invitation on_own_desktop ./smartmaze-ear-tests '[host]') &
host=$!

status=0
(cd "$windows" &&
    SMARTMAZE_INVITATION=Z:$scratch/invitation wine ./smartmaze-ear-tests.exe '[guest]') || status=1
wait "$host" || status=1
exit "$status"
