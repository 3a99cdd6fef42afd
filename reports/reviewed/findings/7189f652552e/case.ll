define i32 @f(i32 %x, i32 %y, i32 %z) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %x, %b0 ], [ %v2, %b1 ]
  %v1 = mul nsw i32 %z, -2147483648
  %v2 = add i32 %v0, 1
  %v3 = icmp slt i32 %v2, %y
  br i1 %v3, label %b1, label %b2
b2:
  ret i32 %v1
}
