# shellcheck shell=bash disable=SC2154 # root comes from common.sh
# Makes the MSI: wixl compiles smartmaze.wxs, then msibuild adds what wixl has no words for.
source "$root/installer/dialogs.sh"

# Rows gather in TABLE.idt files and changes in $amendments, until make_msi applies them.

# table NAME KEY-COUNT COLUMN:TYPE...
table() {
    local name=$1 keys=$2 IFS=$'\t'
    shift 2
    local columns=("${@%:*}") types=("${@#*:}")
    printf '%s\r\n' "${columns[*]}" "${types[*]}" "$name$IFS${columns[*]:0:keys}" >"$name.idt"
}

# row TABLE VALUE...
row() {
    local IFS=$'\t'
    [[ -f $1.idt ]] || msiinfo export smartmaze.msi "$1" >"$1.idt"
    printf '%s\r\n' "${*:2}" >>"$1.idt"
}

# amend TABLE CHANGES WHERE
amend() {
    amendments+=(-q "UPDATE $1 SET $2 WHERE $3")
}

# assign SEQUENCES POSITION PROPERTY VALUE CONDITION sets a property while installing.
assign() {
    local sequence
    row CustomAction "Set$3$2" 51 "$3" "$4" ''
    for sequence in $1; do row "$sequence" "Set$3$2" "$5" "$2"; done
}

# Each text is a property for each language, and inner brackets are filled in first.
words() { printf '[%s_[LANGUAGE]]' "$1"; }

add_texts() {
    local name english chinese
    while read -r name && read -r english && read -r chinese; do
        text["${name}_en"]=${english//'{version}'/$version}
        text["${name}_zh_CN"]=${chinese//'{version}'/$version}
    done < <(grep -v -e '^#' -e '^$' "$root/installer/texts.txt")
    for name in "${!text[@]}"; do row Property "$name" "${text[$name]}"; done
}

# The language and the folder are those on the command line, or else those of the last install, or
# else the usual ones. Uninstalling depends on this too, to find a folder that was chosen.
add_choices() {
    local both='InstallUISequence InstallExecuteSequence' name
    for name in Language Folder; do
        # Type 18 reads a value as it is, from the 64-bit registry.
        row RegLocator "User$name" 1 'Software\SmartMaze' "$name" 18
        row RegLocator "Machine$name" 2 'Software\SmartMaze' "$name" 18
        row AppSearch "USER${name^^}" "User$name"
        row AppSearch "MACHINE${name^^}" "Machine$name"
    done
    row InstallUISequence AppSearch '' 50
    row InstallExecuteSequence AppSearch '' 50

    # Windows turns ALLUSERS=2 into 1 or nothing. These conditions hold before that and after it.
    local for_user='(NOT ALLUSERS OR (ALLUSERS = 2 AND MSIINSTALLPERUSER = 1))'
    local for_machine="NOT $for_user"

    local chinese_user='UserLanguageID = 2052' id
    for id in 1028 3076 4100 5124; do chinese_user+=" OR UserLanguageID = $id"; done
    assign "$both" 60 LANGUAGE '[USERLANGUAGE]' "NOT LANGUAGE AND $for_user"
    assign "$both" 61 LANGUAGE '[MACHINELANGUAGE]' "NOT LANGUAGE AND $for_machine"
    assign "$both" 62 LANGUAGE zh_CN "LANGUAGE ~<< \"zh\" OR (NOT LANGUAGE AND ($chinese_user))"
    assign "$both AdminUISequence" 63 LANGUAGE en 'LANGUAGE <> "zh_CN"'

    assign "$both" 70 INSTALLDIR '[USERFOLDER]' "NOT INSTALLDIR AND $for_user"
    assign "$both" 71 INSTALLDIR '[MACHINEFOLDER]' "NOT INSTALLDIR AND $for_machine"
    assign "$both" 72 INSTALLDIR '[ProgramFiles64Folder]SmartMaze' "NOT INSTALLDIR AND $for_machine"
    assign "$both" 73 INSTALLDIR '[LocalAppDataFolder]Programs\SmartMaze' 'NOT INSTALLDIR'
    assign InstallExecuteSequence 1010 ARPINSTALLLOCATION '[INSTALLDIR]' ''

    local secure='INSTALLDIR;LANGUAGE;MSIINSTALLPERUSER;WIX_DOWNGRADE_DETECTED;WIX_UPGRADE_DETECTED'
    amend Property "Value = '$secure'" "Property = 'SecureCustomProperties'"
}

name_shortcuts() {
    local language
    for language in en zh_CN; do
        amend Component "Condition = 'LANGUAGE = \"$language\" OR REMOVE'" \
            "Component = 'StartMenu_$language'"
        amend Shortcut \
            "Name = 'SMARTM~1|${text[Name_$language]}', Description = '${text[About_$language]}'" \
            "Shortcut = 'Shortcut_$language'"
    done
}

# associate EXTENSION KIND has a double-click open such a file in the game.
associate() {
    local class=SmartMaze.$2 classes='Software\Classes' game='[INSTALLDIR]smartmaze.exe'
    row Registry "$2Extension" -1 "$classes\\.$1" '' "$class" Programs
    row Registry "$2Name" -1 "$classes\\$class" '' "$(words "$2File")" Programs
    row Registry "$2Icon" -1 "$classes\\$class\\DefaultIcon" '' "$game,0" Programs
    row Registry "$2Open" -1 "$classes\\$class\\shell\\open\\command" '' "\"$game\" \"%1\"" Programs
}

correct_wixl() {
    # It writes HKMU as 4.
    amend Registry 'Root = -1' 'Root = 4'

    # It does not read a program's version, by which Windows Installer decides what to replace.
    local file
    for file in Game Cli Server; do
        amend File "Version = '$version.0', Language = '1033,2052'" "File = '$file'"
        amendments+=(-q "DELETE FROM MsiFileHash WHERE File_ = '$file'")
    done

    # Another build of the same version must replace this one too (512), not install beside it.
    msiinfo export smartmaze.msi Upgrade | sed '/WIX_UPGRADE_DETECTED/s/\t1\t/\t513\t/' >Upgrade.idt

    # Removing the old version inside the transaction brings it back if the upgrade fails.
    amend InstallExecuteSequence 'Sequence = 1501' "Action = 'RemoveExistingProducts'"
}

# make_msi VERSION FOLDER OUTPUT packs the programs and notices that are in FOLDER.
make_msi() (
    version=$1 files=$(realpath "$2") output=$(realpath "$3") amendments=()
    declare -A text
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT

    # wixl takes only relative paths, in ASCII.
    cd "$work" || exit
    ln -s "$files" files
    cp "$root/resources/icon.ico" "$root/installer/smartmaze.wxs" .
    wixl --arch x64 -D Version="$version" -o smartmaze.msi smartmaze.wxs

    # Code page 936 holds both languages, and every Windows can read it.
    printf '\r\n\r\n936\t_ForceCodepage\r\n' >codepage
    msibuild smartmaze.msi -i codepage

    add_texts
    add_choices
    name_shortcuts
    associate smaze Maze
    associate smchallenge Challenge
    correct_wixl
    add_dialogs

    for file in *.idt; do msibuild smartmaze.msi -i "$file"; done
    LC_ALL=C.UTF-8 msibuild smartmaze.msi "${amendments[@]}"

    # This comes last, because msibuild does not mark the strings that it adds.
    "$root/installer/mark_double_byte_strings.py" smartmaze.msi
    mv smartmaze.msi "$output"
)
