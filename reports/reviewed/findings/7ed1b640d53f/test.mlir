// RUN: mlir-opt %s

// This fails until the fault is fixed.

func.func @f(%arg0: index, %arg1: i8) -> i8 {
  scf.index_switch %arg0 case 0 {
    scf.yield
  } case 9223372036854775807 {
    scf.yield
  } default {
    scf.yield
  }
  return %arg1 : i8
}
