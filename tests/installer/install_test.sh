#!/usr/bin/env bash
# Installs the MSI in the current Wine prefix, runs what it installed, and uninstalls it.
set -euo pipefail

msi=$(winepath --windows "$1")
user=$WINEPREFIX/drive_c/users/$(id -un)
installed=$user/AppData/Local/Programs/SmartMaze
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/SmartMaze.lnk"

set -x
wine msiexec /i "$msi" /qn
test -f "$installed/smartmaze.exe"
test -f "$shortcut"

# The programs need no runtime beside Windows' own.
imports=$(x86_64-w64-mingw32-objdump -p "$installed"/*.exe | grep 'DLL Name')
grep -qi kernel32 <<<"$imports"
if grep -iE ': (lib|zlib|wx|vcruntime)' <<<"$imports"; then exit 1; fi

wine "$installed/smartmaze-cli.exe" generate --size 7x5 --seed 1 -o 'C:\a.smaze'
wine "$installed/smartmaze-cli.exe" info "$WINEPREFIX/drive_c/a.smaze" --json | grep '"passages":34'

wine msiexec /x "$msi" /qn
test ! -e "$installed"
test ! -e "$shortcut"
