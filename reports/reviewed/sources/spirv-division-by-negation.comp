// Negation wraps in GLSL, so the least int is divided by itself. The output stores -1.
//
// Right: glslangValidator --quiet -V %s -o a.spv && arithfuzz eval a.spv '[-2147483648]'
//   prints [1]
// Wrong: glslangValidator --quiet -V %s -o a.spv && spirv-opt -O a.spv -o b.spv
//        && arithfuzz eval b.spv '[-2147483648]'
//   prints [-1]
#version 450

layout(binding = 0) buffer Data { int x; };

void main() {
  int y = x;
  x = y / -y;
}
