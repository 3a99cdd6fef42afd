// total must keep its value between the calls. In the output it is a local of add(), so the second
// call reads an undefined value.
//
// Right: glslangValidator --quiet -V %s -o a.spv && arithfuzz eval a.spv '[0]'
//   prints [10]
// Wrong: glslangValidator --quiet -V %s -o a.spv && spirv-opt --private-to-local a.spv -o b.spv
//        && arithfuzz eval b.spv '[0]'
//   prints [any]
#version 450

layout(binding = 0) buffer Data { int x; };

int total;

int add(bool first, int n) {
  if (first)
    total = 0;
  return total += n;
}

void main() {
  add(true, 5);
  x = add(false, 5);
}
