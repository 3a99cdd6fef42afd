// RUN: mlir-opt --arith-emulate-wide-int=widest-int-supported=8 %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0) it gives poison,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: vector<2xi8>) -> vector<2xi8> {
// CHECK-NEXT: %0 = vector.extract %arg0[0] : i8 from vector<2xi8>
// CHECK-NEXT: %1 = vector.extract %arg0[1] : i8 from vector<2xi8>
// CHECK-NEXT: %2 = vector.extract %arg0[0] : i8 from vector<2xi8>
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %3 = arith.cmpi uge, %2, %c8_i8 : i8
// CHECK-NEXT: %4 = arith.shli %0, %2 : i8
// CHECK-NEXT: %5 = arith.select %3, %c0_i8, %4 : i8
// CHECK-NEXT: %6 = arith.select %3, %c8_i8, %2 : i8
// CHECK-NEXT: %7 = arith.subi %c8_i8, %6 : i8
// CHECK-NEXT: %8 = arith.shrui %0, %7 : i8
// CHECK-NEXT: %9 = arith.subi %2, %c8_i8 : i8
// CHECK-NEXT: %10 = arith.shli %0, %9 : i8
// CHECK-NEXT: %11 = arith.shli %1, %2 : i8
// CHECK-NEXT: %12 = arith.select %3, %c0_i8, %11 : i8
// CHECK-NEXT: %13 = arith.select %3, %10, %8 : i8
// CHECK-NEXT: %14 = arith.ori %13, %12 : i8
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT: %15 = vector.insert %5, %cst [0] : i8 into vector<2xi8>
// CHECK-NEXT: %16 = vector.insert %14, %15 [1] : i8 into vector<2xi8>
// CHECK-NEXT: return %16 : vector<2xi8>
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i16) -> i16 {
  %0 = arith.shli %arg0, %arg0 : i16
  return %0 : i16
}
