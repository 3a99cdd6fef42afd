// The loop runs for 0, 4, 8, 12 and 16. The output makes a sixth trip.
//
// Right: glslangValidator --quiet -V %s -o a.spv && arithfuzz eval a.spv '[0]'
//   prints [5]
// Wrong: glslangValidator --quiet -V %s -o a.spv
//        && spirv-opt --ssa-rewrite --loop-unroll-partial=2 a.spv -o b.spv
//        && arithfuzz eval b.spv '[0]'
//   prints [6]
#version 450
#extension GL_EXT_control_flow_attributes : require

layout(binding = 0) buffer Data { int x; };

void main() {
  int trips = 0;
  [[unroll]] for (int i = 0; i <= 18; i += 4)
    trips++;
  x = trips;
}
