define float @f(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = call float @fmaxf(float %v0, float %v1)
  ret float %v2
}

declare float @fmaxf(float, float)
