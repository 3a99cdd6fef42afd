func.func @f(%arg0: f32, %arg1: i8, %arg2: i8, %arg3: f32, %arg4: i1, %arg5: f32, %arg6: i8) -> f32 {
  %0, %1, %2, %3 = scf.while (%4 = %arg2, %5 = %arg0) : (i8, f32) -> (f32, i1, f32, f32) {
    %6 = arith.cmpi ult, %4, %arg1 : i8
    %7 = scf.if %6 -> (f32) {
      scf.yield %5 : f32
    } else {
      scf.yield %arg3 : f32
    }
    scf.condition(%6) %5, %6, %7, %7 : f32, i1, f32, f32
  } do {
  ^body(%8: f32, %9: i1, %10: f32, %11: f32):
    %12 = scf.if %arg4 -> (f32) {
      %13 = arith.select %9, %arg5, %10 : f32
      scf.yield %13 : f32
    } else {
      scf.yield %11 : f32
    }
    scf.yield %arg6, %12 : i8, f32
  }
  return %0 : f32
}
