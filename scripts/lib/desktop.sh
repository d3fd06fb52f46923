# shellcheck shell=bash disable=SC2154 # cache comes from common.sh
# A private desktop and a private Wine, for tests in real windows.

need_desktop() {
    need_packages xvfb xauth openbox dbus-x11 at-spi2-core fonts-dejavu-core fonts-wqy-microhei
}

# Runs a command on a 1366 x 768 display of its own, with a window manager and a session bus.
# It cannot reach or start the person's own speech server, and looks for games on no network.
on_own_desktop() {
    # shellcheck disable=SC2016 # for the inner shell
    env -u WAYLAND_DISPLAY -u NO_AT_BRIDGE LANG=C.UTF-8 LANGUAGE= LC_ALL= \
        SPEECHD_ADDRESS=unix_socket:/nonexistent SPEECHD_CMD=/bin/false SMARTMAZE_FIND_AT=, \
        xvfb-run --auto-servernum --server-args='-noreset -screen 0 1366x768x24' \
        dbus-run-session -- bash -c '
            openbox >/dev/null 2>&1 &
            trap "kill $!" EXIT
            "$@"' bash "$@"
}

need_audio() {
    need_packages pulseaudio pulseaudio-utils speech-dispatcher speech-dispatcher-espeak-ng
}

# Runs a command with a sound server and a speech server of its own, which play into nothing. The
# folder $SMARTMAZE_AUDIO has the speech server's log, and a recording as 16-bit mono at 48 kHz.
with_own_audio() (
    SMARTMAZE_AUDIO=$(mktemp -d)
    local folder=$SMARTMAZE_AUDIO servers=()
    export SMARTMAZE_AUDIO PULSE_SERVER=unix:$folder/sound SPEECHD_ADDRESS=unix_socket:$folder/speech
    trap 'kill "${servers[@]}" || true; wait; rm -rf "$folder"' EXIT

    # serve SOCKET COMMAND...
    serve() {
        HOME=$folder XDG_RUNTIME_DIR=$folder XDG_CONFIG_HOME=$folder "${@:2}" &>"$folder/$2.txt" &
        servers=($! "${servers[@]}")
        for _ in {1..200}; do
            [[ ! -e $folder/$1 ]] || return 0
            sleep 0.1
        done
        fail "$2 did not start: $(<"$folder/$2.txt")"
    }
    serve sound pulseaudio -n --daemonize=no --exit-idle-time=-1 -L 'module-null-sink rate=48000' \
        -L "module-native-protocol-unix auth-anonymous=1 socket=$folder/sound"
    serve recording.raw parec --device=@DEFAULT_MONITOR@ --raw --format=s16le --rate=48000 \
        --channels=1 --latency-msec=20 "$folder/recording.raw"
    serve speech speech-dispatcher --run-single --timeout=0 --log-level=5 --log-dir="$folder" \
        --socket-path="$folder/speech" --pid-file="$folder/speech.pid"
    "$@"
)

# Makes a new Wine prefix, which is stopped and removed when the script ends.
need_wine() {
    need_packages wine wine64
    WINEPREFIX=$(mktemp -d)
    export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
    trap 'wineserver --kill 2>/dev/null || true; rm -rf "$WINEPREFIX"' EXIT
    quietly on_own_desktop bash -c 'wineboot --init && wineserver --wait'
}
