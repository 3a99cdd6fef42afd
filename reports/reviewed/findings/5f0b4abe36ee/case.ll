define i32 @f(i32 %x) {
  %v0 = sdiv exact i32 %x, -1
  ret i32 %v0
}
