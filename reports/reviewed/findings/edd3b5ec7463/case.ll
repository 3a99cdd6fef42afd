define float @f(float %x) {
  %v0 = fcmp nnan olt float %x, -1.0
  %v1 = fcmp ogt float %x, 0.0
  %v2 = select ninf i1 %v1, float 0.0, float %x
  %v3 = select i1 %v0, float -1.0, float %v2
  ret float %v3
}
