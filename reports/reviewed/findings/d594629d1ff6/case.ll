define i32 @f(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = or i32 %x, 0
  %v2 = sdiv i32 %v0, %v1
  ret i32 %v2
}
