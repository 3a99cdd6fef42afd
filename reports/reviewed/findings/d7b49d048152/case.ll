define i32 @f(<vscale x 4 x i32> %x) {
  %v0 = sdiv <vscale x 4 x i32> %x, splat (i32 2)
  %v1 = extractelement <vscale x 4 x i32> %v0, i32 -1
  ret i32 %v1
}
