define nofpclass(1) float @f(float %x) {
  %v0 = fcmp ogt float %x, 0.0
  %v1 = fneg float %x
  %v2 = select nsz i1 %v0, float %v1, float %x
  ret float %v2
}
