#!/usr/bin/env bash
# Input just past each limit is refused by name, under a cap that forbids any large allocation.
# Usage: limits.sh SMARTMAZE-CLI SMARTMAZE-SERVER
server=$(realpath "$2")
# shellcheck source=tests/hard_use/common.sh
source "$(dirname "$0")/common.sh"

# The cap is on the heap and the threads' stacks. It leaves out the libraries' code.
megabytes=12
capped=(prlimit --stack=$((2 << 20)))
cli() { "${capped[@]}" --data=$((megabytes << 20)) ./smartmaze-cli "$@"; }

# save WIDTH HEIGHT [MEMBER]
save() {
    echo "{\"format\": \"smartmaze\", \"version\": 1, ${3-} \"maze\": {\"shape\": \"square\",
        \"width\": $1, \"height\": $2, \"start\": [1,1], \"goals\": [[2,1]], \"walls\": [\"23\"]}}"
}

cells="past the limit of 100000000 cells"
refused "Cells, at the limit" "not enough memory" cli generate --size 10000x10000 -o maze.smaze
refused "Cells, in a row" "$cells" cli generate --size 100000001x1 -o maze.smaze
refused "Cells, on floors" "$cells" cli generate --size 10000x5001 --floors 2 -o maze.smaze
refused "File, from its size alone" "past the limit of 256 MB" cli generate --size 1x45000000 -o maze.smaze
refused "A .maz, from its size alone" "16" cli generate --size 10000x10000 -o maze.maz
save 10001 10000 >cells.smaze
refused "Cells, in a save" "$cells" cli info cells.smaze
printf 'type octile\nheight 10000\nwidth 10001\nmap\n' >cells.map
refused "Cells, in a map" "$cells" cli info cells.map
printf '0 0 1 1 1 1\n10000 9999 1 1 1 1\n' >cells.num
refused "Cells, in a .num" "$cells" cli info cells.num

# Within the limit, a size that is only claimed gets no memory either.
save 100000000 1 >claim.smaze
refused "A claim, in a save" "maze.walls[0]" cli info claim.smaze
printf 'type octile\nheight 10000\nwidth 10000\nmap\n' >claim.map
refused "A claim, in a map" "Line 5" cli info claim.map
printf '0 0 1 1 1 1\n9999 9999 1 1 1 1\n' >claim.num
refused "A claim, in a .num" "Line 3" cli info claim.num

# A text has no header, so it must be held while its rows are counted.
{
    echo 迷宫
    row=$(printf '#%10000s' '#')
    for ((y = 0; y < 10000; ++y)); do echo "$row"; done
} >cells.txt
megabytes=128 refused "Cells, in 100 MB of text" "$cells" cli info cells.txt

truncate --size=$((256 << 20)) file.smaze
refused "File, at the limit" "not enough memory" cli info file.smaze
truncate --size=+1 file.smaze
refused "File" "past the limit of 256 MB" cli info file.smaze

# Each header says 16,000 by 8,001.
printf '\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x3E\x80\0\0\x1F\x41\x08\0\0\0\0' >picture.png
printf '\xFF\xD8\xFF\xC0\0\x0B\x08\x1F\x41\x3E\x80\x01\x01\x11\0\xFF\xD9' >picture.jpg
printf 'BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x80\x3E\0\0\x41\x1F\0\0\x01\0\x18\0' >picture.bmp
for picture in picture.*; do
    refused "Picture" "past the limit of 128000000 pixels" cli info "$picture"
done

# The save's own object is the first level.
nested=$(printf '[%.0s' {1..31})$(printf ']%.0s' {1..31})
save 2 1 "\"x\": $nested," >nested.smaze
cli info nested.smaze >/dev/null || fail "32 levels were refused"
save 2 1 "\"x\": [$nested]," >nested.smaze
refused "Nesting" "past the limit of 32 levels" cli info nested.smaze

mkfifo announcement
start_server() {
    "${capped[@]}" --data=$((16 << 20)) "$server" --listen 127.0.0.1:0 --data data >announcement &
    server_id=$!
    exec {announced}<announcement
    read -r -u "$announced" address
    port=${address##*:}
}
stop_server() {
    kill "$server_id"
    wait
    exec {announced}<&-
}
start_server
trap 'stop_server; clean_up' EXIT

# answers CASE TEXT COMMAND... sends what the command prints to the server.
answers() {
    local name=$1 text=$2 line began=${EPOCHREALTIME/[.,]/}
    shift 2
    exec {line}<>"/dev/tcp/127.0.0.1/$port"
    "$@" >&"$line"
    # The reply's lines end at its braces, so that grep need not wait for the line to close.
    grep --quiet --text --fixed-strings "$text" < <(timeout 20 stdbuf -o0 tr '}' '\n' <&"$line") ||
        fail "$name: the reply has no $text"
    exec {line}>&-
    echo "$name, $(((${EPOCHREALTIME/[.,]/} - began) / 1000)) ms: $text"
}

# request METHOD TARGET [HEADER...]
request() { printf '%s\r\n' "$1 $2 HTTP/1.1" "Host: 127.0.0.1:$port" "${@:3}" ''; }

post() {
    request POST /api/mazes "Content-Length: $1"
    printf '%*s' "$1" ''
}

# message LAST-BYTE-OF-LENGTH sends a frame of 0x1000NN spaces, with a mask of zeros.
message() {
    request GET /play 'Upgrade: websocket' 'Connection: Upgrade' 'Sec-WebSocket-Version: 13' \
        'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=='
    read -r -d $'\n' -u "$line" _
    printf '\x81\xFF\0\0\0\0\0\x10\0%b\0\0\0\0%*s' "\\0$1" $((0x100000 + $1)) ''
}

too_large='"reason":"too-large","limit":1048576'
answers "Body, at the limit" '"reason":"bad-maze"' post 1048576
answers "Body" "$too_large" post 1048577
answers "Message, at the limit" '"reason":"malformed"' message 0
answers "Message" "$too_large" message 1
answers "The server lives on" '"version":1' request GET /health

# This takes more memory to parse than the cap leaves.
post_zeros() {
    local body
    body="{\"run\": {\"journal\": [$(printf '0,%.0s' {1..500000})0]}}"
    request POST /api/mazes "Content-Length: ${#body}"
    printf %s "$body"
}
# The large bodies above have used up what one address may send in a moment.
stop_server
start_server
answers "Body, with no memory for it" 'HTTP/1.1 500' post_zeros
answers "The server lives on" '"version":1' request GET /health
