#!/usr/bin/env bash
# Checks an MSI and the zip beside it, then lives with them under Wine as a pupil with a Chinese
# name and as a school. Usage: install_test.sh MSI
msi=$(realpath "$1")
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
source scripts/lib/desktop.sh

need_desktop
need_packages wixl msitools python3-olefile libgsf-bin cabextract unzip xdotool locales
tests/installer/package_test.sh "$msi"

# Wine names its user after this.
export USER='王 小明'
need_wine
on_own_desktop tests/installer/wine_test.sh "$msi"
