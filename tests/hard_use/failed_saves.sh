#!/usr/bin/env bash
# A save that cannot be written says why, and leaves the old file and nothing else.
# Usage: failed_saves.sh SMARTMAZE-CLI
# shellcheck source=tests/hard_use/common.sh
source "$(dirname "$0")/common.sh"

./smartmaze-cli generate --size 20x20 --seed 1 -o old.smaze
./smartmaze-cli generate --size 400x400 --seed 2 -o new.smaze

# save_fails CASE MESSAGE FOLDER [LAUNCHER...]
save_fails() {
    local name=$1 message=$2 folder=$3 target
    shift 3
    for target in maze.smaze other.txt; do
        refused "$name" "$message" "$@" ./smartmaze-cli convert new.smaze "$folder/$target"
    done
    cmp old.smaze "$folder/maze.smaze" || fail "$name: the old file changed"
    ./smartmaze-cli info "$folder/maze.smaze" >/dev/null || fail "$name: the old file does not open"
    [[ $(ls -A "$folder") == maze.smaze ]] || fail "$name: it left $(ls -A "$folder")"
}

mkdir limited protected disk
cp old.smaze limited/maze.smaze
cp old.smaze protected/maze.smaze

# A write that stops part of the way. The limit's signal is ignored, or this would be just a kill.
save_fails "File size limit" "File too large" limited \
    env --ignore-signal=XFSZ prlimit --fsize=16384

# Permissions do not bind root. The file itself can be written, so it is the folder that refuses.
user=()
((EUID != 0)) || user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
chmod 666 protected/maze.smaze
chmod 555 protected
save_fails "Read-only folder, user $("${user[@]}" id -u)" "protected" protected "${user[@]}"

on_a_small_disk() {
    mount -t tmpfs -o size=32k tmpfs disk
    cp old.smaze disk/maze.smaze
    save_fails "Disk that fills" "The disk is full." disk

    mount -o remount,size="$(getconf PAGESIZE)" tmpfs disk
    save_fails "Disk with no room at all" "The disk is full." disk

    mount -o remount,ro tmpfs disk
    save_fails "Read-only disk" "protected" disk
}

private=(unshare --user --map-root-user --mount)
if "${private[@]}" mount -t tmpfs tmpfs disk 2>/dev/null; then
    export -f on_a_small_disk save_fails refused fail
    "${private[@]}" bash -euo pipefail -c on_a_small_disk
else
    echo "NOT RUN: the cases on a small disk, since no tmpfs can be mounted in a user namespace."
fi
