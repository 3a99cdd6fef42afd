define i1 @f(float %x) {
  %v0 = fptrunc float %x to bfloat
  %v1 = fcmp oge bfloat %v0, 0xR7F7F
  ret i1 %v1
}
