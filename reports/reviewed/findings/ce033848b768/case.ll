define i32 @f(i32 %x, i32 %y) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %x, %b0 ], [ %y, %b1 ]
  %v1 = add nsw i32 %v0, 1
  %v2 = icmp samesign slt i32 %v1, 0
  br i1 %v2, label %b1, label %b2
b2:
  ret i32 %y
}
