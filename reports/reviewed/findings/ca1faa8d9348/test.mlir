// RUN: mlir-opt --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> i16 {
// CHECK-NEXT: %c0_i16 = arith.constant 0 : i16
// CHECK-NEXT: return %c0_i16 : i16

func.func @f(%arg0: i8) -> i16 {
  %0 = arith.constant 0 : i16
  %1 = arith.extui %arg0 : i8 to i16
  %2 = arith.minsi %0, %1 : i16
  return %2 : i16
}
func.func @inputs() -> i8 {
  %0 = arith.constant -1 : i8
  return %0 : i8
}
func.func @witness() -> (i16) {
  %in:1 = call @inputs() : () -> (i8)
  %out:1 = call @f(%in#0) : (i8) -> (i16)
  return %out#0 : i16
}
