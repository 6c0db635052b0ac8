#!/usr/bin/env bash
# Renders link.svg as the picture of a link's preview. It needs Chromium, ImageMagick and Noto's Chinese fonts.
set -euo pipefail
cd "$(dirname "$0")"
tmp=$(mktemp -d)
trap 'rm -r "$tmp"' EXIT
chromium --headless --no-sandbox --disable-lcd-text --user-data-dir="$tmp" --window-size=1300,900 --screenshot="$tmp/link.png" "file://$PWD/link.svg"
convert "$tmp/link.png" -crop 1200x630+0+0 +repage +dither -colors 48 -strip -quality 90 PNG8:../../web/screenshots/link.png
