// RUN: mlir-opt --sccp %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(2, 1) it gives 2,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: index, %arg1: index) -> index {
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %cst = arith.constant dense<[2, 0]> : vector<2xindex>
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: cf.br ^bb1(%c0 : index)
// CHECK-NEXT: ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: %1 = arith.addi %0, %arg1 : index
// CHECK-NEXT: %2 = arith.cmpi ne, %1, %arg0 : index
// CHECK-NEXT: cf.cond_br %2, ^bb1(%1 : index), ^bb2
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: return %c2 : index
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = arith.constant 0 : index
  %1 = arith.constant dense<[2, 0]> : vector<2xindex>
  cf.br ^bb1(%0 : index)
^bb1(%2: index):
  %3 = vector.extract %1[%2] : index from vector<2xindex>
  %4 = arith.addi %2, %arg1 : index
  %5 = arith.cmpi ne, %4, %arg0 : index
  cf.cond_br %5, ^bb1(%4 : index), ^bb2
^bb2:
  return %3 : index
}
