#!/usr/bin/env bash
# Prints the licence notices that an exported game owes.
#
# Usage: notices.sh [NAME FILE]...
set -euo pipefail

echo "This game belongs to its maker. It was made with Jumpwire, and contains the software below."
while (($#)); do
  printf '\n\n%s\n%s\n\n' "$1" "${1//?/=}"
  # Where a distribution got its package from is no part of the notice.
  sed -E '/^(Format|Source|Upstream-[A-Za-z]+):/d' "$2" | sed '/./,$!d'
  shift 2
done
