#!/bin/sh
# Puts this copy of Ghosthouse in your menu, and lets it open .ghost files. Run it again if you move the folder.
# "add-to-menu.sh --remove" takes it out again. Saves are not touched.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/ghosthouse.desktop
cd "$here/share"

case "${1:-}" in
--remove)
    find . -type f | while read -r file; do rm -f "$data/$file"; done
    echo "Ghosthouse is no longer in your menu."
    ;;
"")
    mkdir -p "$data"
    cp -R . "$data"
    # A desktop entry unescapes its command twice, and gives % a meaning of its own.
    program=$(printf %s "$here/ghosthouse" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    while IFS= read -r line; do
        case $line in
        Exec=*) printf 'Exec="%s"%s\n' "$program" "${line#Exec=ghosthouse}" ;;
        *) printf '%s\n' "$line" ;;
        esac
    done <"$entry" >"$data/$entry"
    echo "Ghosthouse is in your menu."
    ;;
*)
    echo "usage: add-to-menu.sh [--remove]" >&2
    exit 2
    ;;
esac

# A desktop that lacks these tools keeps no such caches.
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime" || true; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications" || true; fi
