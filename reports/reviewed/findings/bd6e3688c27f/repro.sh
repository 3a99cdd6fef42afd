#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.spvasm
printf '%s\n' '== spirv-opt --simplify-instructions'
spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --simplify-instructions - -o - | spirv-val -
echo "== Exit status $?"
printf '%s\n' '== The rule: the output for valid input must be valid'
