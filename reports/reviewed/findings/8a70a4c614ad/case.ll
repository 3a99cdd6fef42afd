define i32 @f(i32 %x, i32 %y, i32 %z) {
  %v0 = mul i32 1, %x
  %v1 = sub i32 %z, %y
  %v2 = xor i32 %v1, %v0
  ret i32 %v2
}
