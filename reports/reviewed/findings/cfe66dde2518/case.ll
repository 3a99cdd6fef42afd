define float @f(float %x) {
  %v0 = fmul nsz float %x, %x
  %v1 = fadd float %v0, 0.0
  ret float %v1
}
