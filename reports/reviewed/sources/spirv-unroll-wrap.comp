// The counter wraps, and is 0 after six trips. The output stores 1.
//
// Right: glslangValidator --quiet -V %s -o a.spv && arithfuzz eval a.spv '[0]'
//   prints [6]
// Wrong: glslangValidator --quiet -V %s -o a.spv && spirv-opt -O a.spv -o b.spv
//        && arithfuzz eval b.spv '[0]'
//   prints [1]
#version 450
#extension GL_EXT_control_flow_attributes : require

layout(binding = 0) buffer Data { uint x; };

void main() {
  uint trips = 0;
  [[unroll]] for (uint i = 2; i >= 1; i -= 715827883u)
    trips++;
  x = trips;
}
