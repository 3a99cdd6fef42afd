define i256 @f(float %x) {
  %v0 = fptosi float %x to i256
  ret i256 %v0
}
