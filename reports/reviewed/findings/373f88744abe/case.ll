define float @f(i256 %x) {
  %v0 = uitofp i256 %x to float
  ret float %v0
}
