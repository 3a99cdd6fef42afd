define nofpclass(3) float @f(float %x) {
  %v0 = fmul float %x, 0.0
  %v1 = fmul float %x, %v0
  ret float %v1
}
