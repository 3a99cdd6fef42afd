define float @f(float %x, float %y) {
b0:
  br label %b1
b1:
  %v0 = phi float [ %x, %b0 ], [ %v3, %b1 ]
  %v1 = phi i32 [ 0, %b0 ], [ %v4, %b1 ]
  %v2 = fcmp nnan nsz ult float %v0, %y
  %v3 = select nnan ninf nsz i1 %v2, float %y, float %v0
  %v4 = add i32 %v1, 1
  %v5 = icmp sle i32 %v4, 1
  br i1 %v5, label %b1, label %b2
b2:
  ret float %v3
}
