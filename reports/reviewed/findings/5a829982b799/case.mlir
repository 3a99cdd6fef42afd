func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
  %0 = arith.constant -128 : i8
  %1 = arith.constant 0 : i8
  %2 = scf.for %3 = %0 to %1 step %arg1 iter_args(%4 = %arg0) -> (i8) : i8 {
    scf.yield %arg2 : i8
  }
  return %2 : i8
}
