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
printf '%s\n' '== opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=verify'
said=$({ opt-22 -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=verify case.ll -S; } 2>&1)
status=$?
printf '%s\n' "$said"
echo "== Exit status $status"
case $status in 126 | 127) exit 2 ;; esac
[ "$status" -ne 0 ] && there
echo '== The fault does not show'
