define float @f(float %x, ptr %y, i32 %z) {
  store float %x, ptr %y, align 4
  %v0 = getelementptr float, ptr %y, i32 %z
  store float undef, ptr %v0, align 4
  ret float %x
}
