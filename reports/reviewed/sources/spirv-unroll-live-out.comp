// The test runs last with i = 4. The output stores x unchanged.
//
// Right: glslangValidator --quiet -V %s -o a.spv && arithfuzz eval a.spv '[0]'
//   prints [4]
// Wrong: glslangValidator --quiet -V %s -o a.spv && spirv-opt -O a.spv -o b.spv
//        && arithfuzz eval b.spv '[0]'
//   prints [0]
#version 450
#extension GL_EXT_control_flow_attributes : require

layout(binding = 0) buffer Data { int x; };

void main() {
  int last;
  [[unroll]] for (int i = 0; last = x + i, i < 4; i++) {}
  x = last;
}
