#!/usr/bin/env bash
# Installs a Linux build, moves it, and uses it from another folder. Usage: linux_test.sh BUILD
build=$(realpath "$1")
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
source tests/installer/checks.sh

need_packages desktop-file-utils shared-mime-info libglib2.0-bin xdotool
work=$(mktemp -d)
game=
trap '[[ -z $game ]] || kill "$game"; rm -rf "$work"' EXIT

quietly cmake --install "$build" --prefix "$work/first"
prefix=$work/我的\ 程序
mv "$work/first" "$prefix"
cd "$work"
export PATH=$prefix/bin:$PATH HOME=$work XDG_CONFIG_HOME=$work XDG_DATA_HOME=$prefix/share
export LC_ALL=C.UTF-8

entry=$prefix/share/applications/smartmaze.desktop
field() { sed -n "s/^$1=//p" "$entry"; }
check "the desktop entry is valid" same "$(desktop-file-validate "$entry" 2>&1)" ''
check "its icon is installed" test -s "$prefix/share/icons/hicolor/scalable/apps/$(field Icon).svg"

check "the server runs" quietly smartmaze-server --version
check "the command line runs" smartmaze-cli generate --size 5x5 --title 作业 -o '第 1 课.smaze'
check "it starts without GTK, X11, Cairo or JBIG-KIT" same '' \
    "$(ldd "$(command -v smartmaze-cli)" | grep -iE 'gtk|x11|cairo|jbig')"
mkdir broken && touch broken/libcairo.so.2
check "and names Cairo if a PDF needs it and it does not load" holds \
    "$(LD_LIBRARY_PATH=$work/broken smartmaze-cli --lang en book -o book.pdf 2>&1)" 'Install Cairo'
check "the example solver reaches a goal" holds \
    "$(smartmaze-cli generate --size 9 --seed 1 -o "$work/m.txt" &&
        smartmaze-cli bot "$work/m.txt" --json -- python3 "$root/resources/left_hand.py")" '"finished":true'
check "it finds its Chinese" holds "$(smartmaze-cli --lang zh_CN --help)" 智能迷宫
help_under() { env -u LC_ALL -u LC_MESSAGES "$@" smartmaze-cli --help; }
check "it follows the locale" holds "$(help_under LANG=zh_CN.UTF-8)" 智能迷宫
check "in any country" holds "$(help_under LANG=en_GB LC_MESSAGES=zh_SG@x)" 智能迷宫
check "and LC_ALL first" holds "$(help_under LANG=zh_CN LANGUAGE=zh_CN LC_ALL=C)" SmartMaze

update-mime-database "$prefix/share/mime"
update-desktop-database "$prefix/share/applications"
echo SmartMazeChallengeV1 >a.smchallenge
for file in '第 1 课.smaze' a.smchallenge; do
    type=$(gio info --attributes=standard::content-type "$file" | sed -n 's/.*content-type: //p')
    check ".${file##*.} has a type of its own" holds "$type" smartmaze
    check "which the game opens" holds "$(gio mime "$type" | head -n 1)" smartmaze.desktop
done

has_window() { xdotool search --name "^$1\$" >/dev/null; }
"$(field Exec | cut -d ' ' -f 1)" --lang zh_CN '第 1 课.smaze' &
game=$!
check "the entry's command opens a save, in Chinese" eventually has_window '作业 – 智能迷宫'
