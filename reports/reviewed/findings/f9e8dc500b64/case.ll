define float @f(float %x, float %y) {
  %v0 = fdiv float %x, %y
  %v1 = fneg nsz float %v0
  ret float %v1
}
