#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.spvasm
printf '%s\n' '== spirv-opt --simplify-instructions'
spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --simplify-instructions - -o - | spirv-dis -
echo "== Exit status $?"
printf '%s\n' '== For f([4, 7])'
printf '%s\n' 'the case gives:   [1, 1]'
printf '%s\n' 'the output gives: [0, 0]'
