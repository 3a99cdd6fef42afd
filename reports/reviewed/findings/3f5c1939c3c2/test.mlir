// RUN: mlir-opt --convert-index-to-llvm %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(2, -9223372036854775808) it gives 4611686018427387904,
// where it should give -4611686018427387904.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: index, %arg1: index) -> index {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK-NEXT: %2 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %3 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %4 = llvm.mlir.constant(-1 : i64) : i64
// CHECK-NEXT: %5 = llvm.icmp "sgt" %0, %2 : i64
// CHECK-NEXT: %6 = llvm.select %5, %4, %3 : i1, i64
// CHECK-NEXT: %7 = llvm.add %1, %6 : i64
// CHECK-NEXT: %8 = llvm.sdiv %7, %0 : i64
// CHECK-NEXT: %9 = llvm.add %8, %3 : i64
// CHECK-NEXT: %10 = llvm.sub %2, %1 : i64
// CHECK-NEXT: %11 = llvm.sdiv %10, %0 : i64
// CHECK-NEXT: %12 = llvm.sub %2, %11 : i64
// CHECK-NEXT: %13 = llvm.icmp "sgt" %1, %2 : i64
// CHECK-NEXT: %14 = llvm.icmp "eq" %13, %5 : i1
// CHECK-NEXT: %15 = llvm.icmp "ne" %1, %2 : i64
// CHECK-NEXT: %16 = llvm.and %14, %15 : i1
// CHECK-NEXT: %17 = llvm.select %16, %9, %12 : i1, i64
// CHECK-NEXT: %18 = builtin.unrealized_conversion_cast %17 : i64 to index
// CHECK-NEXT: return %18 : index
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = index.ceildivs %arg1, %arg0
  return %0 : index
}
