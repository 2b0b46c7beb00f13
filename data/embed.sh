#!/bin/sh
# Compiles the files of a folder that match a pattern into a GResource, so that adding one needs no
# list. They are under /NAME/, and jw_NAME_get_resource() gives the resource.
# Usage: embed.sh GLIB_COMPILE_RESOURCES NAME FOLDER PATTERN OUT.c OUT.d
set -eu
compiler=$1 name=$2 folder=$3 pattern=$4 source=$5 dependencies=$6

{
  echo "<gresources><gresource prefix=\"/$name\">"
  find "$folder" -maxdepth 1 -name "[!.]$pattern" | sort |
    sed 's|.*/\(.*\)|<file compressed="true">\1</file>|'
  echo '</gresource></gresources>'
} >"$source.xml"
"$compiler" --generate-source --c-name "jw_$name" --sourcedir "$folder" --target "$source" \
  "$source.xml"

# The folder itself is listed, as it changes when a file comes or goes.
printf '%s: %s\n' "$source" "$(find "$folder" -maxdepth 1 -path "$folder" -o -name "[!.]$pattern" |
  sed 's/ /\\ /g' | tr '\n' ' ')" >"$dependencies"
