#!/usr/bin/env bash
# Makes a Debian package of a finished Meson build whose prefix is /usr.
#
# Usage: build-deb.sh BUILD OUTPUT_FOLDER
#
# DEBFULLNAME and DEBEMAIL name the package's maintainer, as they do for Debian's own tools.
set -euo pipefail
umask 022

build=$(realpath "$1")
output=$(realpath "$2")
source_root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
version=$("$build/jumpwire" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
tree=debian/jumpwire
mkdir -p "$tree/DEBIAN"
meson install -C "$build" --no-rebuild --quiet --destdir "$work/$tree"
# Exporting an example puts the result beside it, and that is no part of Jumpwire.
find "$tree/usr/share/jumpwire/examples" -type f ! -name '*.jumpwire' \
  \( -name '*.html' -o -name '*.zip' -o -perm -u+x \) -delete
strip "$tree/usr/bin/jumpwire"
gzip -9n "$tree"/usr/share/man/man1/*
{
  cat "$source_root/LICENSE"
  echo
  echo "The players in /usr/lib/jumpwire hold others' software. Its notices are beside them."
} >"$tree/usr/share/doc/jumpwire/copyright"

# The libraries come from what the program links. The icons are SVG, and are loaded by name.
echo "Source: jumpwire" >debian/control
libraries=$(dpkg-shlibdeps -O "$tree/usr/bin/jumpwire")
cat >"$tree/DEBIAN/control" <<END
Package: jumpwire
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-Jumpwire maintainers} <${DEBEMAIL:-maintainers@jumpwire.invalid}>
Installed-Size: $(du -sk "$tree/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, adwaita-icon-theme, librsvg2-common, unifont
Suggests: wine, www-browser
Section: devel
Priority: optional
Description: maker of 2D games for people who do not program
 Paint a room with tiles, wire nodes together to say what happens in it, and
 play it at once. A finished game exports to one web page, a Linux program or
 a Windows program.
END
(cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$tree" "$output/jumpwire_${version}_$architecture.deb"
