define i1 @f(i1 %x, float %y) {
b0:
  br i1 %x, label %b1, label %b2
b1:
  br label %b3
b2:
  br label %b3
b3:
  %v0 = phi float [ 0.0, %b1 ], [ %y, %b2 ]
  %v1 = fcmp ole float %v0, -0.0
  %v2 = fcmp ninf ole float %v0, -0.0
  call void @use.i1(i1 %v2)
  ret i1 %v1
}

declare void @use.i1(i1)
