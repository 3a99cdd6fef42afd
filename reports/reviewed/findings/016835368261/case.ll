define i1 @f(i32 %x, i32 %y, i32 %z) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %y, %b0 ], [ %v1, %b1 ]
  %v1 = add i32 %v0, %z
  %v2 = icmp samesign ne i32 %v1, %x
  br i1 %v2, label %b1, label %b2
b2:
  ret i1 %v2
}
