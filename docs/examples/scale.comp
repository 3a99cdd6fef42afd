#version 450
layout(binding = 0) readonly buffer Source { uint a[]; };
layout(binding = 1) writeonly buffer Target { uint r[]; };
void main() { uint i = gl_GlobalInvocationID.x; r[i] = a[i] * 4 + 1; }
