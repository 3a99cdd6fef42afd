#version 450
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform Program { ivec4 steps; };
layout(binding = 1) buffer State { int64_t accumulator; int done; };

void main() {
  int64_t value = accumulator;
  int at = 0;
  bool running = true;
  do {
    switch (steps[at] & 7) {
    case 0: running = false; break;
    case 1: value = -value; // falls through
    case 2: value += 0x100000001l; break;
    case 3:
    case 4: value <<= at; break;
    default: value *= steps[at];
    }
  } while (running && ++at < 4);
  accumulator = value;
  done = at;
}
