#!/usr/bin/env bash
# Runs a command while Debian's nginx serves resources/server/nginx.conf on loopback, with a new
# certificate authority. The command starts the servers behind it: see proxy.hpp.
# Usage: with_nginx.sh COMMAND...
set -euo pipefail
shipped=$(dirname "$0")/../../resources/server/nginx.conf
work=$(mktemp -d)
chmod 755 "$work" # for nginx's worker, which does not stay root
nginx_id=
trap '[[ ! $nginx_id ]] || kill "$nginx_id"; wait; rm -rf "$work"' EXIT

new_key=(-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes)
for authority in trusted unknown; do
    openssl req -x509 "${new_key[@]}" -subj "/CN=SmartMaze $authority ${work##*.}" -days 2 \
        -keyout "$work/$authority.key" -out "$work/$authority.pem" 2>/dev/null
done
openssl x509 -in "$work/trusted.pem" -outform der -out "$work/trusted.der"

# certify FILE HOST AUTHORITY DAYS
certify() {
    openssl req "${new_key[@]}" -subj "/CN=$2" -keyout "$work/$1.key" 2>/dev/null |
        openssl x509 -req -CA "$work/$3.pem" -CAkey "$work/$3.key" -days "$4" -out "$work/$1.pem" \
            -extfile <(echo "subjectAltName=DNS:$2") 2>/dev/null
}
certify good localhost trusted 2
certify misnamed other.example trusted 2
certify stranger localhost unknown 2
certify expired localhost trusted -1

read -ra ports < <(python3 -c '
import socket
sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(6)]
print(*(each.getsockname()[1] for each in sockets))')

# refuser PORT FILE
refuser() {
    echo "server { listen 127.0.0.1:$1 ssl; return 200;"
    echo "ssl_certificate $work/$2.pem; ssl_certificate_key $work/$2.key; }"
}
{
    echo "daemon off; pid $work/pid; worker_rlimit_nofile 8192; events { worker_connections 4096; }"
    echo 'http { access_log off;'
    for kind in client_body proxy fastcgi uwsgi scgi; do echo "${kind}_temp_path $work/$kind;"; done
    sed -e "s/:8751;/:${ports[0]};/; s/:8752;/:${ports[1]};/; s/listen 443/listen 127.0.0.1:${ports[2]}/" \
        -e "s|/etc/ssl/smartmaze/fullchain.pem|$work/good.pem|" \
        -e "s|/etc/ssl/smartmaze/privkey.pem|$work/good.key|" "$shipped"
    refuser "${ports[3]}" misnamed
    refuser "${ports[4]}" stranger
    refuser "${ports[5]}" expired
    echo '}'
} >"$work/nginx.conf"

PATH=$PATH:/usr/sbin nginx -c "$work/nginx.conf" -e "$work/errors" &
nginx_id=$!
for _ in {1..100}; do
    [[ ! -s $work/pid ]] || break
    sleep 0.1
done
[[ -s $work/pid ]] || { cat "$work/errors" >&2 && exit 1; }

SMARTMAZE_TEST_AUTHORITY=$work/trusted SMARTMAZE_TEST_PORTS=${ports[*]} "$@"
