define i32 @f(<vscale x 4 x i32> %x) {
  %v0 = udiv <vscale x 4 x i32> %x, splat (i32 3)
  %v1 = extractelement <vscale x 4 x i32> %v0, i32 -1
  ret i32 %v1
}
