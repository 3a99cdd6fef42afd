#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const int bias = 3;
layout(binding = 0) buffer Data { int total; int values[]; };

void main() {
  int sum = bias;
  for (int i = 0; i < values.length(); i++) {
    if (values[i] < 0)
      continue;
    sum += values[i];
    values[i] = sum;
  }
  total = sum;
}
