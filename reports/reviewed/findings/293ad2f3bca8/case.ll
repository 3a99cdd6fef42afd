define i64 @f(float %x) {
  %v0 = fptosi float %x to i64
  %v1 = uitofp i64 %v0 to double
  %v2 = fptoui double %v1 to i64
  ret i64 %v2
}
