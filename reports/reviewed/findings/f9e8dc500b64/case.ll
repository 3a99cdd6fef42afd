define float @f(float %x) {
  %v0 = fdiv float %x, 0.0
  %v1 = fneg nnan nsz float %v0
  ret float %v1
}
