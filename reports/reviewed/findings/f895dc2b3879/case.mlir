func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
  %0 = scf.while (%1 = %arg1) : (i8) -> (i8) {
    %2 = arith.cmpi slt, %1, %arg0 : i8
    scf.condition(%2) %1 : i8
  } do {
  ^body(%3: i8):
    %4 = arith.addi %3, %arg2 : i8
    scf.yield %4 : i8
  }
  return %0 : i8
}
