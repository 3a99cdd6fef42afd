func.func @f(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: i1) -> i1 {
  %0 = scf.if %arg2 -> (i1) {
    %1 = scf.if %arg3 -> (i1) {
      scf.yield %arg1 : i1
    } else {
      scf.yield %arg0 : i1
    }
    scf.yield %1 : i1
  } else {
    scf.yield %arg0 : i1
  }
  return %0 : i1
}
