#version 450
layout(location = 0) in vec4 front;
layout(location = 1) in vec4 back;
layout(location = 2) flat in int mode;
layout(location = 0) out vec4 colour;

vec3 blend(vec3 a, vec3 b) {
  switch (mode) {
  case 0: return a + b;
  case 1: return a * b;
  case 2: return max(a, b);
  }
  return mix(a, b, 0.25);
}

void main() {
  if (front.a <= 0.0)
    discard;
  colour = vec4(clamp(blend(front.rgb, back.rgb), 0.0, 4.0), 1.0);
}
