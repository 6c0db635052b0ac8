#!/usr/bin/env bash
# Takes the pictures of the guides and of the manifest again. It needs Chromium, ImageMagick, cwebp and a Chinese font.
set -euo pipefail
cd "$(dirname "$0")/../.."
tmp=$(mktemp -d)
trap 'rm -r "$tmp"' EXIT
go run ./cmd/site -out "$tmp/site"
go build -o "$tmp/shot" ./app/internal/browsertest/shot

# shot takes one screen of a phone. strip joins those that were taken since the last strip.
shots=()
shot() {
  shots+=("$tmp/${#shots[@]}.png")
  "$tmp/shot" -site "$tmp/site" -size 360x640 -touch -lang "$lang" -wait 2s -out "${shots[-1]}" "$@" >/dev/null
}
strip() {
  montage "${shots[@]}" -tile x1 -geometry 360x640+6+6 -background '#cfc6b4' -strip -quality 85 "docs/pictures/$1-$lang.webp"
  shots=()
}
action() { echo "[data-action=\"$1\"]"; }

game='rule=freestyle&start=15&moves=h8.i9.i7.g9.h9.h7.g8.j8.i10.f7.i8.j11.f8.k10.e8'
collision=("$(action red-attacks)" '[data-kind="3"]' "$(action confirm)")

# drop gives a screenshot of a game to the screen, and then clicks any selector.
"$tmp/shot" -site "$tmp/site" -size 360x640 -dark -out "$tmp/game.png" "#/gomoku/play?$game" >/dev/null
drop() {
  cat <<END
(async () => {
  const bytes = Uint8Array.from(atob("$(convert "$tmp/game.png" jpg:- | base64 | tr -d '\n')"), c => c.charCodeAt(0));
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([bytes], "game.jpg", {type: "image/jpeg"}));
  dispatchEvent(new DragEvent("drop", {dataTransfer}));
  await new Promise(done => setTimeout(done, 3000));
  document.querySelector('${1:-main}').click();
})()
END
}

for lang in en zh; do
  shot '#/'
  shot '#/gomoku/new'
  shot '#/gomoku/new' "$(action start)" '[data-point="h8"]'
  shot "#/gomoku/play?$game" "$(action show-picture)"
  strip play

  shot -wait 10s "#/gomoku/review?$game"
  shot "#/gomoku/analysis?${game%.i8.*}"
  shot '#/gomoku/puzzles?id=d19f5711'
  strip learn

  shot '#/gomoku/picture'
  shot -eval "$(drop)" '#/gomoku/picture'
  shot -eval "$(drop "$(action corners)")" '#/gomoku/picture'
  strip scan

  shot '#/junqi/new' "$(action start)" '[data-point="a6"]'
  shot '#/junqi4/new' "$(action start)"
  shot '#/junqi4/new' "$(action start)" '[data-point="l9"]'
  strip junqi

  shot '#/junqi/referee' "${collision[@]:0:2}"
  shot '#/junqi/referee' "${collision[@]}"
  shot '#/junqi/referee' "${collision[@]}" "$(action uncover)" '[data-kind="5"]' "$(action confirm)"
  strip referee

  shot '#/gomoku/test?input=3'
  shot '#/gomoku/test?input=1&1=No'
  shot '#/gomoku/test?input=1&1=No&2=No&3=1:8,13&4=No'
  strip judge
done

lang=en # for the README
shot '#/'
shot '#/tomek?p=XXXT/..../OO../....'
shot -wait 10s "#/gomoku/review?$game"
shot '#/junqi/new' "$(action start)" '[data-point="a6"]'
shot '#/junqi4/new' "$(action start)"
strip overview

# for the manifest
shot "#/gomoku/play?$game"
cwebp -quiet -q 30 -m 6 "${shots[0]}" -o web/screenshots/phone.webp
"$tmp/shot" -site "$tmp/site" -size 1024x640 -wait 2s -out "$tmp/desktop.png" '#/' >/dev/null
cwebp -quiet -q 30 -m 6 "$tmp/desktop.png" -o web/screenshots/desktop.webp
