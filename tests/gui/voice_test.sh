#!/usr/bin/env bash
# Runs the voice's tests against the real Speech Dispatcher. Usage, on a desktop: voice_test.sh PROGRAM
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
source scripts/lib/desktop.sh

with_own_audio "$@"
