// RUN: mlir-opt --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> i1 {
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %false : i1

func.func @f(%arg0: i16) -> i1 {
  %0 = arith.constant 197 : i16
  %1 = arith.andi %0, %arg0 : i16
  %2 = arith.constant 0 : i16
  %3 = arith.cmpi sle, %1, %2 : i16
  return %3 : i1
}
func.func @inputs() -> i16 {
  %0 = arith.constant 197 : i16
  return %0 : i16
}
func.func @witness() -> (i1) {
  %in:1 = call @inputs() : () -> (i16)
  %out:1 = call @f(%in#0) : (i16) -> (i1)
  return %out#0 : i1
}
