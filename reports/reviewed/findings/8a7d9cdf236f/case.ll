define half @f(i16 %x) {
  %v0 = bitcast i16 %x to half
  ret half %v0
}
