func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8, %arg5: i8, %arg6: i8) -> i8 {
  scf.for %0 = %arg0 to %arg1 step %arg2 : i8 {
    scf.for %1 = %arg3 to %arg4 step %arg5 : i8 {
      scf.yield
    }
    scf.yield
  }
  return %arg6 : i8
}
