define i33 @f(i33 %x, i33 range(i33 1, 2) %y, i33 %z) {
b0:
  br label %b1
b1:
  %v0 = phi i33 [ %x, %b0 ], [ %v2, %b2 ]
  %v1 = icmp ult i33 %v0, %z
  br i1 %v1, label %b2, label %b3
b2:
  %v2 = add i33 %v0, %y
  br label %b1
b3:
  ret i33 %v0
}
