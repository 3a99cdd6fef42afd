define half @f(i32 %x) {
  %v0 = uitofp i32 %x to half
  %v1 = fmul half 0.0, %v0
  %v2 = bitcast half %v1 to i16
  %v3 = uitofp i16 %v2 to half
  ret half %v3
}
