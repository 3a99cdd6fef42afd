define float @f(float nofpclass(516) %x) {
  %v0 = call float @fmodf(float %x, float 1.0)
  ret float %v0
}

declare float @fmodf(float, float)
