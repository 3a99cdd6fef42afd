// The store of the whole column overwrites the 7. The output still uses it.
//
// Right: glslangValidator --quiet -V %s -o a.spv && arithfuzz eval a.spv '[1.0]'
//   prints [0x40400000]
// Wrong: glslangValidator --quiet -V %s -o a.spv && spirv-opt -O a.spv -o b.spv
//        && arithfuzz eval b.spv '[1.0]'
//   prints [0x41000000]
#version 450

layout(binding = 0) buffer Data { float x; };

void main() {
  mat2 m = mat2(x);
  m[0][1] = 7;
  m[0] = vec2(x, x + 1);
  m[0][0] = 3;
  x = (m * vec2(1, x))[1];
}
