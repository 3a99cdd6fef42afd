define i256 @f(i1 %x, i256 %y) {
b0:
  br i1 %x, label %b1, label %b2
b1:
  br label %b2
b2:
  %v0 = phi i256 [ %y, %b1 ], [ undef, %b0 ]
  ret i256 %v0
}
