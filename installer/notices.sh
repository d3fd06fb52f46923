# shellcheck shell=bash disable=SC2154 # prefix comes from need_library
# The third-party notices, taken from the sources and packages that the programs are built from.

recipe_licences() {
    local package
    for package in wxwidgets3.2 miniaudio openal-soft libsdl2 libpng1.6 libjpeg-turbo opencv tiff \
        libwebp nanosvg cairo pixman giflib; do
        unpack_source "$package" "$package"
    done
    mkdir -p "$prefix"
    cat wxwidgets3.2/docs/{licence,lgpl}.txt >"$prefix/wxWidgets"
    cp nanosvg/LICENSE.txt "$prefix/NanoSVG"
    cp miniaudio/LICENSE "$prefix/miniaudio"
    cat openal-soft/{COPYING,BSD-3Clause,LICENSE-pffft,fmt-*/LICENSE} >"$prefix/OpenAL"
    cat libsdl2/{LICENSE.txt,src/hidapi/LICENSE-orig.txt} >"$prefix/SDL"
    cp libpng1.6/LICENSE "$prefix/libpng"
    cat opencv/{LICENSE,COPYRIGHT,modules/core/3rdparty/SoftFloat/COPYING.txt} >"$prefix/OpenCV"
    cp tiff/LICENSE.md "$prefix/LibTIFF"
    cat cairo/COPYING{,-LGPL-2.1} >"$prefix/Cairo"
    cp pixman/COPYING "$prefix/Pixman"
    cp giflib/COPYING "$prefix/GIFLIB"
    cat libwebp/{COPYING,PATENTS} >"$prefix/libwebp"
    cat libjpeg-turbo/{LICENSE.md,README.ijg} >"$prefix/libjpeg-turbo"
}

# notice LIBRARY FILE [SED-RANGE]
notice() {
    local terms
    terms=$(sed -n "${3:-}p" "$2" | sed 's/^ \.$//')
    [[ $terms ]] || fail "$2 does not hold the licence of $1"
    printf '\n\n======== %s ========\n\n%s\n' "$1" "$terms"
}

print_notices() {
    local built=build/dependencies/windows/licences debian=/usr/share/doc
    need_library windows licences

    cat installer/notices.txt
    notice wxWidgets "$built/wxWidgets"
    notice NanoSVG "$built/NanoSVG"
    notice Boost "$debian/libboost1.81-dev/copyright" '/^ Boost Software License - Version/,/^$/'
    notice miniaudio "$built/miniaudio"
    notice 'OpenAL Soft' "$built/OpenAL"
    notice SDL "$built/SDL"
    notice CLI11 "$debian/libcli11-dev/copyright"
    notice SQLite build/dependencies/windows/sqlite/include/sqlite3.h '/disclaims copyright/,+5'
    notice libpng "$built/libpng"
    notice zlib "$debian/libz-mingw-w64/copyright" '/^Files: \*/,+2p; /^ This software is/,/^$/'
    notice libjpeg-turbo "$built/libjpeg-turbo"
    notice OpenCV "$built/OpenCV"
    notice LibTIFF "$built/LibTIFF"
    notice libwebp "$built/libwebp"
    notice GIFLIB "$built/GIFLIB"
    notice Cairo "$built/Cairo"
    notice Pixman "$built/Pixman"
    notice 'GCC runtime' "$debian/gcc-mingw-w64-base/copyright" \
        '/^GCC RUNTIME LIBRARY EXCEPTION/,/^requirements of the license of GCC/'
    notice 'MinGW-w64 runtime' "$debian/mingw-w64-common/copyright"
}
