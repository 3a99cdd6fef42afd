define i1 @f(<vscale x 4 x i1> %x, ptr %y, i1 %z) {
  store <vscale x 4 x i1> %x, ptr %y
  ret i1 %z
}
