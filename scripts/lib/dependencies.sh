# shellcheck shell=bash disable=SC2154 # root and cache come from common.sh
# Libraries that Debian 12 does not package for us, built from Debian 13's source packages.
# Each is kept in the user's cache under a hash of its recipe, so a fresh clone reuses it, and is
# linked into build/dependencies/PLATFORM, where the CMake presets look.

declare -A tarball=(
    [cairo]=cairo_1.18.4.orig.tar.xz
    [catch2]=catch2_3.7.1.orig.tar.gz
    [giflib]=giflib_5.2.2.orig.tar.gz
    [libjpeg-turbo]=libjpeg-turbo_2.1.5.orig.tar.gz
    [libpng1.6]=libpng1.6_1.6.48.orig.tar.gz
    [libsdl2]=libsdl2_2.32.4+dfsg.orig.tar.gz
    [libwebp]=libwebp_1.5.0.orig.tar.gz
    [miniaudio]=miniaudio_0.11.22+dfsg.orig.tar.gz
    [nanosvg]=nanosvg_0.0~git20241219.ea6a6ac.orig.tar.xz
    [openal-soft]=openal-soft_1.24.2.orig.tar.gz
    [opencv]=opencv_4.10.0+dfsg.orig.tar.xz
    [pixman]=pixman_0.44.0.orig.tar.gz
    [sqlite3]=sqlite3_3.46.1.orig.tar.xz
    [tiff]=tiff_4.7.0.orig.tar.bz2
    [wxwidgets3.2]=wxwidgets3.2_3.2.8+dfsg.orig.tar.xz
)
declare -A sha256=(
    [cairo]=445ed8208a6e4823de1226a74ca319d3600e83f6369f99b14265006599c32ccb
    [catch2]=c991b247a1a0d7bb9c39aa35faf0fe9e19764213f28ffba3109388e62ee0269c
    [giflib]=be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb
    [libjpeg-turbo]=254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c
    [libpng1.6]=b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0
    [libsdl2]=d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
    [libwebp]=7d6fab70cf844bf6769077bd5d7a74893f8ffd4dfb42861745750c63c2a5c92c
    [miniaudio]=c16866ce5071744f60874f9b0e0c2dbee2dfea96ac2c43a06a02cd1df23a019c
    [nanosvg]=05f1af7299500dd918165edf639cdab9b25cb7f243158056a72149b47f33b9c9
    [openal-soft]=7efd383d70508587fbc146e4c508771a2235a5fc8ae05bf6fe721c20a348bd7c
    [opencv]=4ca619efbad524c550771ab110332fc81293fb720bd03980fe58bc15f9ca3be8
    [pixman]=89a4c1e1e45e0b23dffe708202cb2eaffde0fe3727d7692b2e1739fec78a7dac
    [sqlite3]=d0cdd2ece271b29e7ce18095745d892517ee26d0f270065b3a25c2e9eb11639c
    [tiff]=2b8b5c4e79cb2a4651796602e45d6179b7f18bc283feab417b8e881ef7e81862
    [wxwidgets3.2]=b618e4cb79bd31ba7c9d01c381b11694056a0ed7c5b260cf3b0fc6f5b6298bd9
)

mingw_zlib=-DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a

# Uses a private source list on the machine's own mirror, leaving the system's apt set-up alone.
download_source() {
    local package=$1 apt=$cache/apt mirror
    # shellcheck disable=SC2016 # apt expands the field
    local query=(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm')
    mirror=$("${query[@]}" | sed -n 1p)
    [[ $mirror ]] || fail "apt has no source for Debian 12 (bookworm) to take $package from"

    mkdir -p "$apt/parts" "$apt/lists/partial" "$cache/sources"
    echo "deb-src $mirror trixie main" >"$apt/parts/trixie.list"
    local options=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/parts"
        -o "Dir::State::Lists=$apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    quietly apt-get "${options[@]}" update
    (cd "$cache/sources" &&
        quietly apt-get "${options[@]}" source --download-only --tar-only "$package")
}

unpack_source() {
    local package=$1 folder=$2
    local file=$cache/sources/${tarball[$package]}
    [[ -f $file ]] || download_source "$package"
    sha256sum --check --status <<<"${sha256[$package]}  $file" ||
        fail "$file is missing or does not match its pinned SHA-256"
    mkdir -p "$folder"
    # A recipe may have unpacked and patched it already.
    tar --extract --skip-old-files --file "$file" --directory "$folder" --strip-components=1
}

# The recipes run in an empty folder, with $platform and $prefix set by need_library.
cmake_install() {
    local package=$1 cross=()
    shift
    [[ $platform == linux ]] || cross=(--toolchain "$root/cmake/mingw.cmake")
    unpack_source "$package" "$package"
    quietly cmake -S "$package" -B "$package-build" -G Ninja "${cross[@]}" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib "$@"
    quietly cmake --build "$package-build" --parallel "$(nproc)" --target install
}

meson_install() {
    local package=$1
    shift
    quietly meson setup "$package-build" "$package" --cross-file "$root/cmake/mingw.meson" \
        --prefix "$prefix" --libdir lib --pkg-config-path "$prefix/lib/pkgconfig" \
        --wrap-mode nodownload --auto-features disabled --optimization 1 -Ddebug=false --strip "$@"
    quietly meson install -C "$package-build"
}

# It is under the LGPL, so it is a DLL. Pixman and zlib, which it needs for PDF, are inside it.
recipe_cairo() {
    unpack_source pixman pixman
    unpack_source cairo cairo
    # It asks for a newer Meson than Debian 12's, but needs only these changes.
    mv cairo/meson.options cairo/meson_options.txt
    sed -i "s/'>= 1.3.0'/'>= 1.0.0'/; s/gnu11,c11/gnu11/; s/gnu++11,c++11/gnu++11/" \
        cairo/{,src/}meson.build

    meson_install pixman --default-library static
    printf 'Name: zlib\nDescription: zlib\nVersion: 1\nLibs: /usr/x86_64-w64-mingw32/lib/libz.a\n' \
        >"$prefix/lib/pkgconfig/zlib.pc"
    meson_install cairo -Dzlib=enabled -Dc_link_args='-static -fstack-protector'
}

recipe_catch2() {
    cmake_install catch2 -DBUILD_TESTING=OFF -DCATCH_INSTALL_DOCS=OFF -DCMAKE_CXX_STANDARD=20 \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=30 -DCMAKE_CXX_FLAGS_RELEASE=-O1
}

recipe_gif() {
    unpack_source giflib giflib
    quietly x86_64-w64-mingw32-gcc-posix -O1 -c \
        giflib/{dgif_lib,gifalloc,gif_err,openbsd-reallocarray}.c
    install -D -m 644 giflib/gif_lib.h "$prefix/include/gif_lib.h"
    mkdir -p "$prefix/lib"
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libgif.a" ./*.o
}

recipe_miniaudio() {
    unpack_source miniaudio miniaudio
    install -D -m 644 miniaudio/miniaudio.h "$prefix/include/miniaudio.h"
}

recipe_nanosvg() {
    unpack_source nanosvg nanosvg
    install -D -m 644 -t "$prefix/include/nanosvg" nanosvg/src/nanosvg{,rast}.h
}

# MinGW must see these header-only libraries, but never the rest of the host's include folder.
recipe_headers() {
    mkdir -p "$prefix/include"
    ln -s /usr/include/boost /usr/include/CLI "$prefix/include"
}

# It only renders to memory, so it needs none of its outputs.
recipe_openal() {
    cmake_install openal-soft -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_SHARED_LINKER_FLAGS=-s \
        -DALSOFT_{UTILS,EXAMPLES,EAX,BUILD_IMPORT_LIB,UPDATE_BUILD_VERSION}=OFF \
        -DALSOFT_BACKEND_{WASAPI,DSOUND,WINMM,OTHERIO,WAVE}=OFF \
        -DALSOFT_STATIC_{LIBGCC,STDCXX,WINPTHREAD}=ON
}

# The modules that we use, without the copies of each loop for newer processors. Debian's own build
# loads fifteen more libraries, which would double the time that the command line takes to start.
recipe_opencv() {
    local zlib_option=()
    [[ $platform == linux ]] || zlib_option=("$mingw_zlib")
    # Its interpolation tables are then filled on first use, as with MinGW, and not at every start.
    unpack_source opencv opencv
    sed -i '/doInitAllInterTab2D/d' opencv/modules/imgproc/src/imgwarp.cpp
    cmake_install opencv -DBUILD_LIST=core,imgproc,imgcodecs -DBUILD_SHARED_LIBS=OFF -DCPU_DISPATCH= \
        -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
        -DBUILD_{TESTS,PERF_TESTS,EXAMPLES,DOCS,opencv_apps,ZLIB,JAVA}=OFF "${zlib_option[@]}" \
        -DWITH_{ADE,DIRECTX,DIRECTML,EIGEN,FFMPEG,FLATBUFFERS,IPP,ITT,LAPACK,OPENCL,PROTOBUF}=OFF \
        -DWITH_{JASPER,JPEG,OPENEXR,OPENJPEG,PNG,TIFF,WEBP,PTHREADS_PF,VA,VA_INTEL,GTK,1394,GSTREAMER}=OFF \
        -DWITH_IMGCODEC_{HDR,SUNRASTER,PXM,PFM}=OFF \
        -DCV_TRACE=OFF -DOPENCV_DISABLE_THREAD_SUPPORT=OFF -DENABLE_PRECOMPILED_HEADERS=OFF \
        -DOPENCV_{LIB,CONFIG}_INSTALL_PATH=lib -DOPENCV_LIB_ARCHIVE_INSTALL_PATH=lib -DOPENCV_DLLVERSION=
}

# A scanner's TIFF may hold a JPEG, which on Windows the library that was built with wxWidgets decodes.
# Debian's own build loads five more libraries for rarer codecs, one of them under the GPL. The names
# are hidden, since in the game wxWidgets loads that build too.
recipe_tiff() {
    local jpeg=$root/build/dependencies/windows/wxwidgets codecs=()
    [[ $platform == linux ]] ||
        codecs=("$mingw_zlib" -DJPEG_INCLUDE_DIR="$jpeg/include" -DJPEG_LIBRARY="$jpeg/lib/libjpeg.a")
    cmake_install tiff "${codecs[@]}" -DBUILD_SHARED_LIBS=OFF -DCMAKE_C_FLAGS_RELEASE='-O1 -DNDEBUG' \
        -DCMAKE_C_VISIBILITY_PRESET=hidden -Dtiff-{tools,tests,contrib,docs}=OFF \
        -D{cxx,jbig,lerc,libdeflate,lzma,webp,zstd}=OFF
}

recipe_webp() {
    cmake_install libwebp -DBUILD_SHARED_LIBS=OFF -DCMAKE_C_FLAGS_RELEASE='-O1 -DNDEBUG' \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX}=OFF \
        -DWEBP_BUILD_{LIBWEBPMUX,EXTRAS}=OFF -DWEBP_USE_THREAD=OFF
}

# For gamepads alone. On Windows they need a hidden window, and so the video part too.
recipe_sdl() {
    cmake_install libsdl2 -DCMAKE_C_FLAGS_RELEASE='-O1 -ffunction-sections' \
        -DSDL_{SHARED,TEST,AUDIO,RENDER,OPENGL,OPENGLES,VULKAN,SENSOR,POWER,LOCALE}=OFF
}

recipe_sqlite() {
    unpack_source sqlite3 sqlite
    quietly sqlite/configure --disable-tcl
    quietly make sqlite3.c
    quietly x86_64-w64-mingw32-gcc-posix -Os -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_DQS=0 -c sqlite3.c
    install -D -m 644 sqlite3.h "$prefix/include/sqlite3.h"
    mkdir -p "$prefix/lib"
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
}

recipe_wxwidgets() {
    local zlib=-DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a unused=() part
    for part in LIBTIFF EXPAT XML XRC RICHTEXT STC AUI RIBBON PROPGRID WEBVIEW MEDIACTRL OPENGL \
        DEBUGREPORT REGEX HTML WXHTML_HELP SOCKETS PROTOCOL PROTOCOL_FILE PROTOCOL_FTP \
        PROTOCOL_HTTP URL FS_INET WEBREQUEST GRID DATAVIEWCTRL TREELISTCTRL MDI MDI_ARCHITECTURE \
        DOC_VIEW_ARCHITECTURE WIZARDDLG ANIMATIONCTRL; do
        unused+=("-DwxUSE_$part=OFF")
    done
    cmake_install libpng1.6 "$zlib" -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_TOOLS=OFF
    cmake_install libjpeg-turbo -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF -DWITH_SIMD=OFF
    cmake_install wxwidgets3.2 "$zlib" -DwxBUILD_SHARED=OFF -DwxUSE_ACCESSIBILITY=ON \
        -DwxUSE_ZLIB=sys -DwxUSE_LIBPNG=sys -DwxUSE_LIBJPEG=sys -DCMAKE_CXX_FLAGS_RELEASE=-O1 \
        "${unused[@]}"
}

# Changes with the recipe and with the pins of the packages that it names, and with no other.
key_of_library() {
    local recipe package
    recipe=$(declare -f cmake_install "recipe_$1")
    for package in "${!sha256[@]}"; do
        [[ $recipe != *" $package "* ]] || echo "${sha256[$package]}"
    done | sort | cat - <(echo "$recipe") | sha256sum | cut -c 1-12
}

need_library() (
    take_turn libraries
    local platform=$1 name=$2 key prefix scratch
    key=$(key_of_library "$name")
    prefix=$cache/$platform/$name-$key

    if [[ ! -f $prefix/.complete ]]; then
        say "Building $name for $platform, once"
        rm -rf "$prefix"
        scratch=$(mktemp -d)
        (
            cd "$scratch" || exit
            "recipe_$name"
        )
        rm -rf "$scratch"
        touch "$prefix/.complete"
    fi
    mkdir -p "build/dependencies/$platform"
    ln -sfn "$prefix" "build/dependencies/$platform/$name"
)

# Everything needed to build the programs for a platform.
need_toolchain() {
    need_packages cmake ninja-build ccache gettext xz-utils bzip2 libboost1.81-dev libcli11-dev
    case $1 in
    linux)
        need_packages g++ pkg-config libwxgtk3.2-dev libgtk-3-dev libsqlite3-dev libopenal-dev \
            libsdl2-dev libspeechd-dev libwebp-dev libgif-dev libpng-dev libjpeg-dev \
            libcairo2-dev libssl-dev
        ;;
    windows)
        need_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev gcc libc6-dev make tcl \
            meson pkg-config
        need_library windows cairo
        need_library windows gif
        need_library windows headers
        need_library windows openal
        need_library windows sdl
        need_library windows sqlite
        need_library windows wxwidgets
        need_library windows webp
        ;;
    *) fail "the platform is linux or windows, not '$1'" ;;
    esac
    need_library "$1" miniaudio
    need_library "$1" nanosvg
    need_library "$1" opencv
    need_library "$1" tiff
}

need_test_toolchain() {
    need_toolchain "$1"
    [[ $1 != linux ]] || need_packages libatspi2.0-dev libxtst-dev python3-jsonschema
    need_packages poppler-utils admesh nginx openssl curl iproute2 python3
    need_library "$1" catch2
}

# configure PLATFORM [CMAKE-OPTION...]
configure() {
    local tests=OFF
    [[ -e build/dependencies/${1/sanitized/linux}/catch2 ]] && tests=ON
    quietly cmake --preset "$1" -DSMARTMAZE_TESTS="$tests" "${@:2}"
}

# build PLATFORM TARGET...
build() {
    local platform=$1
    shift
    # Paths relative to the project let ccache serve every clone from the same entries.
    export CCACHE_BASEDIR=$root
    configure "$platform"
    cmake --build --preset "$platform" --parallel "$(nproc)" --target "$@"
}
