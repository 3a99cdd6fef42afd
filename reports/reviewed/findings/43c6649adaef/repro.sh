#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
echo '== The case'
cat case.ll
printf '%s\n' '== llc -mtriple=aarch64-linux-gnu -global-isel -O2'
timeout 10 sh -c 'llc-22 -mtriple=aarch64-linux-gnu -global-isel -O2 -filetype=obj -relocation-model=pic case.ll -o /dev/null'
status=$?
echo "== Exit status $status"
case $status in 126 | 127) exit 2 ;; esac
[ "$status" -ge 124 ] && there
echo '== The fault does not show'
