define bfloat @f(fp128 %x) {
  %v0 = fptrunc fp128 %x to bfloat
  ret bfloat %v0
}
