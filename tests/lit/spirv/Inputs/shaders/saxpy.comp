#version 450
layout(local_size_x = 64) in;
layout(push_constant) uniform Constants { float alpha; uint count; };
layout(binding = 0) readonly buffer X { float x[]; };
layout(binding = 1) buffer Y { float y[1024]; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= count)
    return;
  y[i] = alpha * x[i] + y[i];
}
