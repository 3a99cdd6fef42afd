define float @f(float %x) {
  %v0 = fdiv float %x, %x
  %v1 = fdiv ninf float %v0, -1.0
  ret float %v1
}
