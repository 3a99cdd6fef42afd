func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32) -> i32 {
  scf.for %0 = %arg1 to %arg2 step %arg3 : i32 {
    scf.for %1 = %arg4 to %arg5 step %arg6 : i32 {
      scf.yield
    }
    scf.yield
  }
  return %arg0 : i32
}
