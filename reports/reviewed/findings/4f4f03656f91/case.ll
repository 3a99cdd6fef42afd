define i1 @f(i1 %x) {
  %v0 = srem i1 %x, true
  ret i1 %v0
}
