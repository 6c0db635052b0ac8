# with-relay.sh HOST:PORT runs bin/serve there, and bin/relay behind it, and stops both when it ends.
# The relay gets a free port on loopback and a temporary folder, so several copies can run at once.
set -eu

data=$(mktemp -d)
children=
stop() {
	kill $children 2>/dev/null || true
	wait
	rm -rf "$data"
}
trap stop EXIT
trap 'exit 0' INT TERM HUP

mkfifo "$data/output"
bin/relay -addr 127.0.0.1:0 -data "$data" >"$data/output" &
children=$!
# Its one line ends with ws://HOST:PORT/mqtt.
IFS=/ read -r _ _ relay _ <"$data/output"

bin/serve -addr "$1" -relay "$relay" &
children="$children $!"
wait $!
