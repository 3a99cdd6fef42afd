func.func @f(%arg0: i8, %arg1: index, %arg2: i8) -> i8 {
  %0 = scf.index_switch %arg1 -> i8 case 0 {
    scf.yield %arg2 : i8
  } default {
    scf.yield %arg0 : i8
  }
  return %0 : i8
}
