define i32 @f(i32 %x) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %x, %b0 ], [ %v3, %b1 ]
  %v1 = phi i32 [ 0, %b0 ], [ %v4, %b1 ]
  %v2 = icmp eq i32 undef, %v1
  %v3 = select i1 %v2, i32 %v1, i32 %v0
  %v4 = add i32 %v1, 1
  %v5 = icmp ult i32 %v4, 2
  br i1 %v5, label %b1, label %b2
b2:
  ret i32 %v3
}
