define i128 @f(double %x) {
  %v0 = fptosi double %x to i128
  %v1 = uitofp i128 %v0 to x86_fp80
  %v2 = fptoui x86_fp80 %v1 to i128
  ret i128 %v2
}
