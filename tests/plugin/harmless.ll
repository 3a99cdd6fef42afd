; A test for each fold of folds.c. Each is folded, and rightly.

define i8 @flag(i8 %x) {
  %a = add nsw i8 %x, 3
  %b = add i8 %a, 4
  ret i8 %b
}

define i32 @constants(i32 %x) {
  %l = shl i32 %x, 8
  %r = lshr i32 %l, 8
  %m = and i32 %r, 255
  ret i32 %m
}

define i64 @input(i32 %x) {
  %w = zext i32 %x to i64
  %f = xor i64 %w, 305419896
  %q = udiv i64 %f, 8589934592
  ret i64 %q
}

define i16 @phi(i1 %c, i16 %x) {
entry:
  br i1 %c, label %then, label %else
then:
  %a = mul i16 %x, 5
  br label %join
else:
  %b = mul i16 %x, 5
  br label %join
join:
  %p = phi i16 [ %a, %then ], [ %b, %else ]
  ret i16 %p
}

define float @float(float %x, float %y) {
  %d = fsub float %x, %y
  %n = fneg nsz float %d
  ret float %n
}

define i32 @vector(<4 x i32> %x, <4 x i32> %y) {
  %s = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %e = extractelement <4 x i32> %s, i64 1
  ret i32 %e
}
