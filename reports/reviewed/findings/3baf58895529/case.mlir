func.func @f(%arg0: i8, %arg1: index, %arg2: index, %arg3: index, %arg4: i8) -> i8 {
  %0 = scf.for %1 = %arg1 to %arg2 step %arg3 iter_args(%2 = %arg0) -> (i8) {
    scf.yield %arg4 : i8
  }
  return %0 : i8
}
