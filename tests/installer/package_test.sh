#!/usr/bin/env bash
# What can be told of an MSI and its zip without installing. Usage: package_test.sh MSI
msi=$(realpath "$1")
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
source tests/installer/checks.sh

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unzip -q "${msi%.msi}.zip" -d "$work"
files=$work/$(basename "$msi" .msi)

rows() { msiinfo export "$msi" "$1" | tr -d '\r' | tail -n +4; }
value_of() { rows "$1" | awk -F '\t' -v key="$2" '$1 == key { print $2 }'; }
version=$(value_of Property ProductVersion)

size=$(stat --format %s "$msi")
check "the MSI, at $size bytes, is under 20 MB" test "$size" -lt 20000000

msiinfo extract "$msi" smartmaze.cab >"$work/files.cab"
check "its cabinet is sound" quietly cabextract --directory "$work/cabinet" "$work/files.cab"
digests() { sha256sum "$1"/* | cut -d ' ' -f 1 | sort; }
check "and holds what the zip does" same "$(digests "$work/cabinet")" "$(digests "$files")"

for program in smartmaze{,-cli,-server}.exe; do
    resources=$(x86_64-w64-mingw32-windres --input "$files/$program" --output-format rc)
    check "$program has its version" holds "$resources" "FILEVERSION ${version//./, }, 0"
    check "$program has its name" holds "$resources" "\"OriginalFilename\", \"$program\""
    check "$program has the icon" holds "$resources" '"APP_ICON" 14'

    imports=$(x86_64-w64-mingw32-objdump -p "$files/$program" | grep 'DLL Name')
    check "$program needs no runtime but Windows' own" \
        same "$(grep -iE ': (lib|zlib|wx|vcruntime|sqlite)' <<<"$imports")" ''
done

check "OpenAL Soft, which is under the LGPL, is a DLL of the game's" \
    holds "$(x86_64-w64-mingw32-objdump -p "$files/smartmaze.exe")" 'DLL Name: OpenAL32.dll'
check "and so is Cairo" test -s "$files/libcairo-2.dll"
check "and they need no runtime either" same '' \
    "$(x86_64-w64-mingw32-objdump -p "$files"/*.dll | grep -iE 'DLL Name: z?lib')"

notices=$(<"$files/NOTICES.txt")
while IFS=: read -r library phrase; do
    terms=${notices#*"======== $library ========"}
    check "the notices give the terms of $library" holds "${terms%%$'\n======== '*}" "$phrase"
done <<'END'
wxWidgets:EXCEPTION NOTICE
Boost:Permission is hereby granted
miniaudio:David Reid
OpenAL Soft:GNU LIBRARY GENERAL PUBLIC LICENSE
SDL:Sam Lantinga
CLI11:Redistributions in binary form
SQLite:disclaims copyright
libpng:PNG Reference Library Authors
zlib:must not be misrepresented
libjpeg-turbo:Independent JPEG Group
GIFLIB:Eric S. Raymond
Cairo:GNU LESSER GENERAL PUBLIC LICENSE
Pixman:Permission is hereby granted
GCC runtime:Grant of Additional Permission
MinGW-w64 runtime:winpthreads
END

check "it upgrades every earlier release" \
    same "$(rows Upgrade | cut -f 1 | sort -u) $(value_of Property UpgradeCode)" \
    '{6B0F5D52-93C4-4E1A-8A57-2D7C41E9B3F6} {6B0F5D52-93C4-4E1A-8A57-2D7C41E9B3F6}'

# Wine forgives the mistakes below, and never shows some of the dialogs. Windows does neither.

# Microsoft's "Single Package Authoring", and the rules of ICE105, which it requires.
check "it can install for one user or for everyone" same "$(value_of Property ALLUSERS)" 2
check "and by default for one user" same "$(value_of Property MSIINSTALLPERUSER)" 1
check "it asks for Windows Installer 5.0" same "$(value_of _SummaryInformation 14)" 500
check "its Word Count has no bit 3 to forbid elevation" same "$(value_of _SummaryInformation 15)" 2
check "its folder is under ProgramFiles64Folder" \
    same "$(value_of Directory INSTALLDIR)" ProgramFiles64Folder
check "it names no folder of the system's" same "$(rows Directory | cut -f 1 |
    grep -E '^(AdminTools|CommonAppData|Fonts|System(16|64)?|Temp|Windows)(Folder|Volume)$')" ''
check "every registry value follows the kind of install" \
    same "$(rows Registry | cut -f 2 | sort -u)" -1
# 2048 is msidbCustomActionTypeNoImpersonate.
check "no custom action is elevated" \
    same "$(rows CustomAction | awk -F '\t' 'int($2 / 2048) % 2')" ''
machine_only_rows() {
    local table
    for table in $(msiinfo tables "$msi" | grep -xE 'ServiceInstall|ODBCDataSource|MsiAssembly'); do
        rows "$table"
    done
}
check "it has no service, data source or assembly" same "$(machine_only_rows)" ''

# _StringPool is the code page, then a length and a reference count for each string in _StringData.
# An MSI packs the names of its streams, and these are what the two come to.
gsf cat "$msi" 䡀㼿䕷䑬㹪䒲䠯 >"$work/pool"
gsf cat "$msi" 䡀㼿䕷䑬㭪䗤䠤 >"$work/strings"
kinds_of_string() {
    perl -0777 -e '
        my ($code_page, @entries) = unpack "V v*", <>;
        my $strings = <>;
        while (my ($length, $count) = splice @entries, 0, 2) {
            my $script = substr($strings, 0, $length, "") =~ /[\x80-\xff]/ ? "Chinese" : "ASCII";
            print "$code_page $script ", $count & 0x8000 ? "marked\n" : "unmarked\n";
        }' "$work/pool" "$work/strings" | sort -u
}
check "the Chinese strings, and no others, are marked as double-byte" \
    same "$(kinds_of_string)" $'936 ASCII unmarked\n936 Chinese marked'

missing_texts() {
    local name language properties
    properties=$(rows Property | cut -f 1)
    for name in $({ rows Dialog && rows Control && rows ControlEvent && rows Registry; } |
        grep -oP '\[\K[\w\[\]]+?(?=_\[LANGUAGE\]\])' | sort -u |
        sed -E 's/(.*)\[Occasion\]/\1New \1Upgrade/; s/Done\[Job\]/DoneInstall DoneRepair/
                s/(.*)\[Job\]/\1Install \1Repair \1Remove/'); do
        for language in en zh_CN; do
            grep -qx "${name}_$language" <<<"$properties" || echo "${name}_$language"
        done
    done
}
check "every text is there in both languages" same "$(missing_texts)" ''

# Windows Installer arranges the buttons of the error dialog itself.
out_of_tab_order() {
    awk -F '\t' '
        NR == FNR { if ($1 != "Error") first[$1] = $8; next }
        $1 in first { after[$1, $2] = $11; if ($3 ~ /Button|ListBox/) unreached[$1, $2] }
        END {
            for (dialog in first) {
                for (at = first[dialog]; (dialog, at) in unreached; at = after[dialog, at])
                    delete unreached[dialog, at]
                if (at != first[dialog] && after[dialog, first[dialog]] != "") print dialog
            }
            for (control in unreached) print control
        }' <(rows Dialog) <(rows Control)
}
check "Tab goes round all the controls of each dialog" same "$(out_of_tab_order)" ''

# A type such as s72 gives the longest value, and is in lower case if there must be one.
misfits() {
    local table
    for table in $(msiinfo tables "$msi" | grep -vxE '_.*|Binary|Icon'); do
        msiinfo export "$msi" "$table" | tr -d '\r' | awk -F '\t' -v table="$table" '
            NR == 2 { count = split($0, type) }
            NR > 3 { for (i = 1; i <= count; i++) {
                longest = type[i] ~ /^[sSlL]/ ? substr(type[i], 2) + 0 : 0
                if ((longest && length($i) > longest) || ($i == "" && type[i] ~ /^[a-z]/))
                    print table, $1, i
            } }'
    done
}
check "every value fits its column" same "$(misfits)" ''
