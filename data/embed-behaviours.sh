#!/bin/sh
# Compiles every file in behaviours/ into a GResource, so that adding one needs no list.
# Usage: embed-behaviours.sh GLIB_COMPILE_RESOURCES OUT.c OUT.d
set -eu
folder=$(dirname "$0")/behaviours

{
  echo '<gresources><gresource prefix="/behaviours">'
  find "$folder" -name '[!.]*.jumpwire' | sort | sed 's|.*/\(.*\)|<file>\1</file>|'
  echo '</gresource></gresources>'
} >"$2.xml"
"$1" --generate-source --c-name jw_behaviours --sourcedir "$folder" --target "$2" "$2.xml"

# The folder itself is listed, as it changes when a file comes or goes.
printf '%s: %s\n' "$2" \
  "$(find "$folder" -type d -o -name '[!.]*.jumpwire' | sed 's/ /\\ /g' | tr '\n' ' ')" >"$3"
