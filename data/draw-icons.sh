#!/bin/sh
# Draws each icon at its usual size, into a GResource, as SVG would slow the editor's start. GTK
# still uses the SVG for other sizes and for dense screens.
# Usage: draw-icons.sh GLIB_COMPILE_RESOURCES GDK_PIXBUF_THUMBNAILER DATA OUT.c OUT.d
set -eu
compiler=$1 thumbnailer=$2 data=$3 source=$4 dependencies=$5
pictures=$source.pictures app=app.jumpwire.Jumpwire
mkdir -p "$pictures"

{
  echo '<gresources><gresource prefix="/app/jumpwire/Jumpwire/icons">'
  find "$data" -name '*-symbolic.svg' | sort | while read -r icon; do
    name=$(basename "$icon" .svg)
    # In this format, black stands for the colour of the text.
    sed 's/ fill="#[^"]*"//g' "$icon" >"$pictures/black.svg"
    "$thumbnailer" --size 16 "$pictures/black.svg" "$pictures/$name.symbolic.png" >&2
    echo "<file alias=\"16x16/actions/$name.symbolic.png\">$name.symbolic.png</file>"
  done
  "$thumbnailer" --size 48 "$data/icons/$app.svg" "$pictures/$app.png" >&2
  echo "<file alias=\"48x48/apps/$app.png\">$app.png</file>"
  echo '</gresource></gresources>'
} >"$source.xml"
"$compiler" --generate-source --c-name jw_icons --sourcedir "$pictures" --target "$source" \
  "$source.xml"

# The folders themselves are listed, as they change when an icon comes or goes.
printf '%s: %s\n' "$source" "$(find "$data" -name icons -o -name '*.svg' |
  sed 's/ /\\ /g' | tr '\n' ' ')" >"$dependencies"
