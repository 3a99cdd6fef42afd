define i32 @f(float %x) {
  %v0 = call float @sinf(float %x)
  %v1 = fptosi float %v0 to i32
  %v2 = xor i32 %v1, %v1
  ret i32 %v2
}

declare float @sinf(float)
