; The loop vectoriser finds the lane at which a loop ends with this intrinsic.
; RUN: arithfuzz eval %s --function first '[0, 0, 5, 1]' | grep -x 2
; RUN: arithfuzz eval %s --function first '[0, 0, 0, 0]' | grep -x 4
; RUN: arithfuzz eval %s --function some '[0, 0, 0, 1]' | grep -x 3
; RUN: arithfuzz eval %s --function some '[0, 0, 0, 0]' | grep -x poison

define i32 @first(<4 x i8> %lanes) {
  %r = call i32 @llvm.experimental.cttz.elts.i32.v4i8(<4 x i8> %lanes, i1 false)
  ret i32 %r
}

define i64 @some(<4 x i1> %lanes) {
  %r = call i64 @llvm.experimental.cttz.elts.i64.v4i1(<4 x i1> %lanes, i1 true)
  ret i64 %r
}
