define float @f(float %x, float %y) {
  %v0 = fcmp ole float %x, %y
  %v1 = select nnan nsz i1 %v0, float %x, float %y
  ret float %v1
}
