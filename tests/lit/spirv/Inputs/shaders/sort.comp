#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uint keys[6]; uint swaps; };

uint count = 0;

void order(inout uint low, inout uint high) {
  if (low <= high)
    return;
  uint kept = low;
  low = high;
  high = kept;
  count++;
}

void main() {
  uint local[6] = keys;
  for (int pass = 5; pass > 0; pass--)
    for (int i = 0; i < pass; i++)
      order(local[i], local[i + 1]);
  keys = local;
  swaps = count;
}
