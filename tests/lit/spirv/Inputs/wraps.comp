#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uint total; };

// The counter passes its bound and wraps, so the loop goes on.
void main() {
  [[unroll]] for (uint phase = 0; phase < 0xF0000000u; phase += 0x70000000u)
    total += phase >> 28;
}
