#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.ll
printf '%s\n' '== llc -mtriple=aarch64-linux-gnu -O2'
llc-22 -mtriple=aarch64-linux-gnu -O2 -filetype=obj -relocation-model=pic case.ll -o /dev/null
echo "== Exit status $?"
printf '%s\n' '== The rule: no input may crash the tool'
