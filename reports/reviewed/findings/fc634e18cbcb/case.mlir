func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
  %0 = arith.constant 126 : i8
  %1 = scf.for unsigned %2 = %0 to %arg1 step %arg2 iter_args(%3 = %arg0) -> (i8) : i8 {
    scf.yield %2 : i8
  }
  return %1 : i8
}
