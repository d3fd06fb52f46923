# shellcheck shell=bash disable=SC2154 # cache comes from common.sh
# A private desktop and a private Wine, for tests in real windows.

need_desktop() {
    need_packages xvfb xauth openbox dbus-x11 at-spi2-core fonts-dejavu-core fonts-wqy-microhei
}

# Runs a command on a 1366 x 768 display of its own, with a window manager and a session bus.
on_own_desktop() {
    # shellcheck disable=SC2016 # for the inner shell
    env -u WAYLAND_DISPLAY -u NO_AT_BRIDGE LANG=C.UTF-8 LANGUAGE= LC_ALL= \
        xvfb-run --auto-servernum --server-args='-noreset -screen 0 1366x768x24' \
        dbus-run-session -- bash -c '
            openbox >/dev/null 2>&1 &
            trap "kill $!" EXIT
            "$@"' bash "$@"
}

# Makes a new Wine prefix, which is stopped and removed when the script ends.
need_wine() {
    need_packages wine wine64
    WINEPREFIX=$(mktemp -d)
    export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
    trap 'wineserver --kill 2>/dev/null || true; rm -rf "$WINEPREFIX"' EXIT
    quietly on_own_desktop bash -c 'wineboot --init && wineserver --wait'
}
