#!/usr/bin/env bash
# Builds the small static SDL2 that exported games carry, once, into the user's cache.
#
# Usage: static-sdl.sh where | build
#
# A distribution's own libSDL2.a needs a score of shared libraries. This one needs none: it loads
# X11, Wayland and the sound server when a game starts, if they are there.
# The source is the distribution's package, or the unpacked tree that JUMPWIRE_SDL_SOURCE names.
set -euo pipefail

# What games never use. Window, input, gamepads, sound, threads and the save folder stay.
unused=(HAPTIC SENSOR POWER LOCALE MISC VULKAN OFFSCREEN VIRTUAL_JOYSTICK HIDAPI_LIBUSB
  LIBSAMPLERATE DISKAUDIO 3DNOW MMX SHARED TEST CCACHE)
linux_options=(-DSDL_{KMSDRM,IBUS,OSS,JACK,ESD,ARTS,NAS,SNDIO,PIPEWIRE,RPI,VIVANTE}"=OFF"
  -DSDL_WAYLAND_QT_TOUCH=OFF)
windows_options=(-DSDL_{OPENGL,OPENGLES}"=OFF" -DHAVE_D3D12_H=0 -DCMAKE_SYSTEM_NAME=Windows
  -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres
  # SDL asks for a C++ compiler and never uses it.
  -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_CXX_COMPILER_WORKS=ON)
c_flags="-w -pipe -ffunction-sections -DSDL_HAVE_YUV=0 -DSDL_HAVE_RLE=0"
# The list of every x86 intrinsic, which SDL.h and windows.h include, takes three times as long to
# compile as a typical file of SDL's. The second name is that list's own include guard.
c_flags+=" -DSDL_DISABLE_IMMINTRIN_H -D_X86INTRIN_H_INCLUDED"

# Named after this script's contents, so that a changed recipe is never served an old build.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/jumpwire/sdl-$(sha256sum <"${BASH_SOURCE[0]}" | cut -c1-12)

fail() {
  echo "static-sdl: $*" >&2
  exit 1
}

# Uses a list of its own, made from the system's sources, so it needs no root and changes nothing.
fetch_source() {
  # shellcheck disable=SC2016 # These are apt's own placeholders.
  apt-get indextargets --format '$(FILENAME) $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' | while read -r index place; do
    if /usr/lib/apt/apt-helper cat-file "$index" | grep -x 'Package: libsdl2-dev' >/dev/null; then
      echo "deb-src $place"
    fi
  done | sort -u >sources.list
  if [[ ! -s sources.list ]]; then
    echo "apt knows of no libsdl2-dev. Run apt-get update as root."
    return 1
  fi
  mkdir -p lists/partial parts
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list"
    -o "Dir::Etc::SourceParts=$PWD/parts" -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD"
    -o "APT::Sandbox::User=$(id -un)" -o Acquire::Retries=3)
  "${apt[@]}" update && "${apt[@]}" source --download-only libsdl2 &&
    dpkg-source --no-check --extract libsdl2_*.dsc source
}

# Takes a target and CMake's options for it. The result appears whole or not at all.
# The prefix map keeps the name of the builder's home folder out of everyone's games.
build_target() {
  local target=$1 off=("${unused[@]/%/=OFF}")
  [[ -d $cache/$target ]] && return
  cmake -S "$source" -B "build-$target" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DCMAKE_INSTALL_PREFIX="$PWD/$target" -DCMAKE_INSTALL_LIBDIR=lib -DSDL_STATIC=ON \
    -DCMAKE_C_FLAGS="$c_flags \"-fmacro-prefix-map=$source=SDL\"" "${off[@]/#/-DSDL_}" "${@:2}" &&
    cmake --build "build-$target" --target install --parallel "$(nproc)" &&
    cp "$source/LICENSE.txt" "$target/copyright" || return
  # The libraries' names depend on whether CMake found a real C++ compiler.
  mv "$target"/lib/*SDL2main.* "$target/libSDL2main.a" &&
    mv "$target"/lib/*SDL2[.-]* "$target/libSDL2.a" || return
  # A distribution's notice also covers the parts that SDL took from others.
  [[ ! -f $source/debian/copyright ]] || cp "$source/debian/copyright" "$target/copyright"
  mv "$target" "$cache/$target"
}

build() {
  mkdir -p "$cache"
  exec {lock}>"$cache/lock"
  flock "$lock"
  [[ -d $cache/linux && -d $cache/windows ]] && return
  echo "static-sdl: Building SDL2 for exported games. This takes a minute or two, and only once."
  source=$(realpath -m "${JUMPWIRE_SDL_SOURCE:-$cache/work/source}")
  rm -rf "$cache/work"
  mkdir "$cache/work"
  cd "$cache/work"
  export CCACHE_DISABLE=1 # Nothing here is compiled twice, so it would only add work.
  [[ -n ${JUMPWIRE_SDL_SOURCE:-} ]] || fetch_source >fetch.log 2>&1 ||
    fail "$(cat fetch.log)
SDL2's source could not be fetched. Unpack it yourself and set JUMPWIRE_SDL_SOURCE to its folder."

  # Side by side, because CMake's long run of checks uses only one core.
  local failed=''
  build_target linux "${linux_options[@]}" >linux.log 2>&1 &
  build_target windows "${windows_options[@]}" >windows.log 2>&1 || failed=windows
  wait $! || failed=linux
  [[ -z $failed ]] || fail "$(tail -20 "$failed.log")
SDL2 could not be built for $failed. The whole log is $PWD/$failed.log."
  rm -rf "$cache/work"
}

case ${1:-} in
where) echo "$cache" ;;
build) build ;;
*) fail "Usage: static-sdl.sh where | build" ;;
esac
