define float @f(float %x) {
  %v0 = fsub float %x, 0xFFF0000000000000
  %v1 = fneg ninf nsz float %v0
  ret float %v1
}
