define i1 @f(i32 %x, i32 %y, i32 %z) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %y, %b0 ], [ %v2, %b2 ]
  %v1 = icmp samesign ne i32 %v0, %x
  br i1 %v1, label %b2, label %b3
b2:
  %v2 = add i32 %v0, %z
  br label %b1
b3:
  ret i1 %v1
}
