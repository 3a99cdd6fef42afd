define float @f(float %x) {
  %v0 = fcmp oge float %x, 1.0
  %v1 = select i1 %v0, float %x, float 1.0
  ret float %v1
}
