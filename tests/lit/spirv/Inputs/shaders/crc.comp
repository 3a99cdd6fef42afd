#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uvec2 words[]; };

uint update(uint crc, uint byte) {
  crc ^= byte;
  [[unroll]] for (int bit = 0; bit < 8; bit++)
    crc = (crc & 1u) != 0 ? (crc >> 1) ^ 0xEDB88320u : crc >> 1;
  return crc;
}

void main() {
  uint i = gl_LocalInvocationIndex;
  uint crc = ~0u;
  for (uint word = words[i].x; word != 0; word >>= 8)
    crc = update(crc, word & 0xFF);
  words[i].y += ~crc;
}
