define float @f(float %x) {
  %v0 = fcmp nnan ole float %x, 0.0
  %v1 = select i1 %v0, float 0.0, float %x
  ret float %v1
}
