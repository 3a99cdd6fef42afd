define float @f(float %x, float %y) {
b0:
  br label %b1
b1:
  %v0 = phi float [ %x, %b0 ], [ %v2, %b1 ]
  %v1 = phi i32 [ 0, %b0 ], [ %v3, %b1 ]
  %v2 = call float @llvm.minnum.f32(float %v0, float %y)
  %v3 = add i32 %v1, 1
  %v4 = icmp slt i32 %v3, 14
  br i1 %v4, label %b1, label %b2
b2:
  call void @use.i1(i1 %v4)
  ret float %v2
}

declare float @llvm.minnum.f32(float, float)
declare void @use.i1(i1)
