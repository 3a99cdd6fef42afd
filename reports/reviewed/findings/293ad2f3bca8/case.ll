define i128 @f(float %x) {
  %v0 = fptosi float %x to i128
  %v1 = uitofp i128 %v0 to double
  %v2 = fptoui double %v1 to i128
  ret i128 %v2
}
