define i32 @f(i32 %x, i32 %y, i32 %z, i32 %w, i32 %a4) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %x, %b0 ], [ %v4, %b1 ]
  %v1 = phi i32 [ %z, %b0 ], [ %v5, %b1 ]
  %v2 = add nuw i32 %v1, %w
  %v3 = icmp ne i32 %v1, %v2
  %v4 = select i1 %v3, i32 %y, i32 %v0
  %v5 = add i32 %v1, 1
  %v6 = icmp ult i32 %v5, %a4
  br i1 %v6, label %b1, label %b2
b2:
  ret i32 %v4
}
