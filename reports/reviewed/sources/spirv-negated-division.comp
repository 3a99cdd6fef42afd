// For the least int, the quotient is 1 and its negation -1. The output has no negation left.
//
// Right: glslangValidator --quiet -V %s -o a.spv && arithfuzz eval a.spv '[-2147483648]'
//   prints [-1]
// Wrong: glslangValidator --quiet -V %s -o a.spv && spirv-opt -O a.spv -o b.spv
//        && arithfuzz eval b.spv '[-2147483648]'
//   prints [1]
#version 450

layout(binding = 0) buffer Data { int x; };

void main() { x = -(x / int(0x80000000)); }
