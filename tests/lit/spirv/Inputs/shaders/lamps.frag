#version 450
layout(location = 0) in vec3 tangent;
layout(location = 1) in vec3 bitangent;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform Lamps { mat3 turn; vec4 lamps[3]; int count; };

void main() {
  vec3 normal = turn * cross(tangent, bitangent);
  if (!gl_FrontFacing)
    normal = -normal;
  float total = 0.125;
  for (int i = 0; i < min(count, 3); i++)
    total += max(dot(normal, lamps[i].xyz), 0.0);
  colour = vec4(vec3(total), smoothstep(0.0, 2.0, tangent.x));
}
