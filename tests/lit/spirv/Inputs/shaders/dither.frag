#version 310 es
precision mediump float;
precision mediump int;
layout(location = 0) in float shade;
layout(location = 1) flat in ivec2 cell;
layout(location = 0) out vec4 colour;
layout(location = 1) out int level;

const int matrix[4] = int[](0, 2, 3, 1);

void main() {
  int threshold = matrix[(cell.y & 1) * 2 + (cell.x & 1)];
  bool lit = shade * 4.0 > float(threshold);
  colour = lit ? vec4(1.0) : vec4(0.0, 0.0, 0.0, 1.0);
  level = threshold + cell.x;
}
