#!/usr/bin/env bash
# Installs, plays, upgrades and uninstalls. install_test.sh gives it a Wine prefix and a display.
msi=$1
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
source installer/msi.sh
source tests/installer/checks.sh

drive=$WINEPREFIX/drive_c
home=$drive/users/$USER
data=$home/AppData/Roaming/SmartMaze
own_folder=$home/AppData/Local/Programs/SmartMaze
downloads=$drive/下载\ 文件
version=$(basename "$msi" .msi | cut -d - -f 2)
# Windows Installer's statuses, of which Linux sees the low byte.
cancelled=$((1602 % 256)) refused=$((1603 % 256))

windows_path() { printf 'C:%s' "${1#"$drive"}" | tr / '\134'; }

# setup /i|/x NAME [OPTION...] runs one of the downloaded installers.
setup() { wine msiexec "$1" "$(windows_path "$downloads/$2.msi")" "${@:3}"; }

start() {
    "$@" &
    started=$!
}

# ends_with STATUS waits for what was last started.
has_ended() { ! kill -0 "$started" 2>/dev/null; }
ends_with() {
    local status=0
    eventually has_ended || return
    wait "$started" || status=$?
    same "$status" "$1"
}

title() { xdotool getactivewindow getwindowname 2>/dev/null; }
is_in_front() { [[ $(title) == "$1" ]]; }
see() {
    eventually is_in_front "$1" || fail "expected the window '$1', but saw '$(title)'"
    printf 'ok  the window "%s" has the keyboard\n' "$1"
    sleep 0.5
}
press() { xdotool key --delay 150 "$@"; }

is_game_closed() { [[ $(wine tasklist) != *smartmaze.exe* ]]; }
close_game() {
    press alt+F4
    eventually is_game_closed || fail "the game did not close, and shows '$(title)'"
}

registry() {
    wine reg export "$1" 'C:\windows\temp\key.reg' /y >/dev/null &&
        iconv -f UTF-16 -t UTF-8 "$drive/windows/temp/key.reg" | tr -d '\r'
}
default_of() { registry "$1" | sed -n '4s/^@="\(.*\)"$/\1/p' | sed 's/\\\(.\)/\1/g'; }
opener_of() {
    local classes=$1\\Software\\Classes
    default_of "$classes\\$(default_of "$classes\\$2")\\shell\\open\\command"
}
listed_versions() {
    registry 'HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall' |
        sed -n 's/^"DisplayVersion"="\(.*\)"/\1/p'
}
hives() {
    local hive
    for hive in HKCU HKLM; do
        if wine reg query "$hive\\Software\\SmartMaze" &>/dev/null; then echo "$hive"; fi
    done
}
shortcuts() { find "$drive" -path '*/Start Menu/*' -name '*.lnk' -printf '%f\n'; }

player_data() { (cd "$data" && sha256sum settings.json records.json runs/* "$maze"); }

# Whatever is on the drive or in the registry that could be ours, apart from the player's data.
traces() {
    find "$drive" \( -path "$data" -o -path "$downloads" \) -prune -o \
        \( -ipath '*smartmaze*' -o -name '*.lnk' -o -name '*.msi' \) -print
    { registry 'HKCU\Software' && registry 'HKLM\Software'; } |
        grep -iE 'smartmaze|smaze|smchallenge' || true
}

# Windows resolves ALLUSERS=2 with MSIINSTALLPERUSER=1 to no ALLUSERS. Wine 8 resolves it to 1 as it
# opens the package, so a pupil gets a copy of NAME.msi, called pupil-NAME.msi, without that row.
copy_for_pupil() {
    cp "$downloads/$1.msi" "$downloads/pupil-$1.msi"
    msibuild "$downloads/pupil-$1.msi" -q "DELETE FROM Property WHERE Property = 'ALLUSERS'"
}

# Microsoft does not say when ALLUSERS is resolved. This keeps it at 2 until just before costing.
resolve_late() {
    local sequence action='INSERT INTO CustomAction (Action, Type, Source, Target) VALUES'
    local queries=(-q "$action ('Unresolve', 51, 'ALLUSERS', '2')"
        -q "$action ('Resolve', 51, 'ALLUSERS', '[Nothing]')")
    for sequence in InstallUISequence InstallExecuteSequence; do
        queries+=(-q "INSERT INTO $sequence (Action, Sequence) VALUES ('Unresolve', 1)"
            -q "INSERT INTO $sequence (Action, Sequence) VALUES ('Resolve', 799)")
    done
    msibuild "$downloads/$1.msi" "${queries[@]}"
}

prepare() {
    mkdir -p "$downloads" "$WINEPREFIX/locales"
    localedef -i zh_CN -f UTF-8 "$WINEPREFIX/locales/zh_CN.UTF-8"
    localedef -i en_US -f UTF-8 "$WINEPREFIX/locales/en_US.UTF-8"
    export LOCPATH=$WINEPREFIX/locales

    cp "$msi" "$downloads/new.msi"
    unzip -q "${msi%.msi}.zip" -d "$downloads"
    portable=$downloads/SmartMaze-$version

    # Two earlier builds that differ in every file, so that one left behind would show. The second
    # has 0.0.1 written over the version that follows the signature of each version resource.
    local file
    cp -r "$portable" "$downloads/old"
    for file in "$downloads"/old/*; do echo old >>"$file"; done
    make_msi "$version" "$downloads/old" "$downloads/rebuilt.msi"
    perl -0777 -pi -e 's/\xbd\x04\xef\xfe\0\0\x01\0\K.{8}/\0\0\0\0\0\0\x01\0/gs' \
        "$downloads"/old/*.exe
    make_msi 0.0.1 "$downloads/old" "$downloads/old.msi"

    for file in old rebuilt new; do copy_for_pupil "$file"; done
    resolve_late pupil-new

    WINEDLLOVERRIDES+=';winealsa.drv='
    wineserver --persistent
}

the_zip_needs_no_install() {
    maze=$downloads/我的\ 迷宫.smaze
    printf '%s\n' '+---+---+' '| S   G |' '+---+---+' >"$downloads/two.txt"
    check "the portable command line makes a save" wine "$portable/smartmaze-cli.exe" convert \
        "$(windows_path "$downloads/two.txt")" "$(windows_path "$maze")"
    check "and a PDF, with the Cairo that is beside it" wine "$portable/smartmaze-cli.exe" convert \
        "$(windows_path "$maze")" "$(windows_path "$downloads/two.pdf")"
    check "the portable server runs" holds "$(wine "$portable/smartmaze-server.exe" --version)" \
        "$version"
    check "neither leaves a trace" same "$(traces)" ''
}

a_pupil_installs_silently_and_plays() {
    check "/qn installs" setup /i pupil-old /qn
    check "it is in the pupil's own folder" diff -r "$downloads/old" "$own_folder"
    check "and recorded for the pupil alone" same "$(hives)" HKCU
    check "the Start menu has it in Chinese" same "$(shortcuts)" 智能迷宫.lnk

    # Wine's shell does not read a user's own file types, so here we do what Explorer would.
    local game extension
    game=$(windows_path "$own_folder/smartmaze.exe")
    for extension in .smaze .smchallenge; do
        check "the game opens $extension" same "$(opener_of HKCU $extension)" "\"$game\" \"%1\""
    done
    check "other users' file types are untouched" same "$(opener_of HKLM .smaze 2>/dev/null)" ''
    start wine "$game" "$(windows_path "$maze")"
    see "$maze_title"

    press Right
    check "a finished run is recorded" eventually test -s "$data/records.json"
    press Escape
    see "$maze_title"
    close_game
    kept=$(player_data)
}

the_pupil_upgrades_by_keyboard() {
    start setup /i pupil-new
    see "安装智能迷宫 $version"
    press Escape
    check "Escape cancels" ends_with "$cancelled"
    check "and changes nothing" diff -r "$downloads/old" "$own_folder"

    start setup /i pupil-new
    see "安装智能迷宫 $version"
    press Tab space
    see "Install SmartMaze $version"
    press Return
    see "SmartMaze is installed"
    check "the upgrade replaces every file" diff -r "$portable" "$own_folder"
    check "it is still for the pupil alone" same "$(hives)" HKCU
    check "only the new version is listed" same "$(listed_versions)" "$version"
    check "the Start menu has it in English alone" same "$(shortcuts)" SmartMaze.lnk
    check "saves, settings and records are kept" same "$(player_data)" "$kept"

    press Return
    see "${maze_title/智能迷宫/SmartMaze}"
    check "the installer ends while the game goes on" ends_with 0
    close_game
    kept=$(player_data)
}

a_downgrade_is_refused() {
    start setup /i pupil-old /qn
    check "/qn refuses a downgrade" ends_with "$refused"

    start setup /i pupil-old LANGUAGE=zh_CN
    see 已安装更新版本的智能迷宫
    press Return
    check "so do the dialogs" ends_with "$cancelled"
    check "the new version is untouched" diff -r "$portable" "$own_folder"
}

# The dialogs are in English because that was chosen last time.
the_pupil_repairs_and_uninstalls() {
    rm "$own_folder/smartmaze-cli.exe"
    start setup /i pupil-new
    see "SmartMaze $version is already installed"
    press Return
    see "SmartMaze is repaired"
    press Escape
    check "a repair ends well" ends_with 0
    check "and brings back a lost file" diff -r "$portable" "$own_folder"

    start setup /i pupil-new
    see "SmartMaze $version is already installed"
    press alt+u
    see "SmartMaze is uninstalled"
    press Return
    check "uninstalling ends well" ends_with 0
    check "it leaves the player's data" same "$(player_data)" "$kept"
    check "and nothing else" same "$(traces)" ''
}

an_english_user_gets_english() {
    LC_ALL=en_US.UTF-8 start setup /i pupil-new
    see "Install SmartMaze $version"
    press alt+n
    see "安装智能迷宫 $version"
    press Return
    see 智能迷宫安装完成
    press Tab space
    check "Close ends the installer" ends_with 0
    check "without starting the game" is_game_closed
    check "/qn uninstalls" setup /x pupil-new /qn
    check "and leaves nothing" same "$(traces)" ''
}

a_school_installs_for_everyone() {
    local folder=$drive/Program\ Files/SmartMaze
    check "ALLUSERS=1 installs" setup /i old /qn ALLUSERS=1 LANGUAGE=en
    check "and upgrades" setup /i new /qn ALLUSERS=1
    check "in Program Files" diff -r "$portable" "$folder"
    check "and not in a user's folder" test ! -e "$own_folder"
    check "it is recorded for the machine alone" same "$(hives)" HKLM
    check "only the new version is listed" same "$(listed_versions)" "$version"
    check "the language is remembered" same "$(shortcuts)" SmartMaze.lnk

    wine "$folder/smartmaze-cli.exe" generate --size 5x5 --title 作业 \
        -o "$(windows_path "$downloads/第 1 课.smaze")"
    check "the shell opens a save, as on a double-click" \
        wine start "$(windows_path "$downloads/第 1 课.smaze")"
    see '作业 – 智能迷宫'
    close_game

    check "/qn uninstalls" setup /x new /qn ALLUSERS=1
    check "and leaves nothing" same "$(traces)" ''
}

a_chosen_folder_is_remembered() {
    check "INSTALLDIR is accepted" \
        setup /i pupil-rebuilt /qn 'INSTALLDIR=C:\游戏\SmartMaze' LANGUAGE=fr
    check "an unknown language gives English" same "$(shortcuts)" SmartMaze.lnk
    check "another build of the same version installs" setup /i pupil-new /qn
    check "over the first" diff -r "$portable" "$drive/游戏/SmartMaze"
    check "and is listed once" same "$(listed_versions)" "$version"
    check "/qn uninstalls" setup /x pupil-new /qn
    check "and leaves nothing" same "$(traces)" ''
}

prepare
export LC_ALL=zh_CN.UTF-8
maze_title='我的 迷宫 – 智能迷宫'

for story in the_zip_needs_no_install a_pupil_installs_silently_and_plays \
    the_pupil_upgrades_by_keyboard a_downgrade_is_refused the_pupil_repairs_and_uninstalls \
    an_english_user_gets_english a_school_installs_for_everyone a_chosen_folder_is_remembered; do
    say "${story//_/ }"
    "$story"
done
