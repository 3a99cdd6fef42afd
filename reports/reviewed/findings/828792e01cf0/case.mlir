func.func @f(%arg0: memref<2xf16>, %arg1: i8) -> memref<2xf16> {
  %0 = arith.constant false
  %1 = func.call @f.1(%arg0, %0, %arg1) : (memref<2xf16>, i1, i8) -> (memref<2xf16>)
  return %1 : memref<2xf16>
}
func.func private @f.1(%arg0: memref<2xf16>, %arg1: i1, %arg2: i8) -> memref<2xf16> {
  %0 = arith.constant 1 : i8
  %1 = arith.constant 2 : i8
  %2 = arith.constant dense<[1.0, -1023.5]> : memref<2xf16>
  cf.switch %arg1 : i1, [default: ^bb1, -1: ^bb2, 0: ^bb6]
^bb1:
  cf.br ^bb7(%arg0 : memref<2xf16>)
^bb2:
  cf.br ^bb3(%0, %arg0 : i8, memref<2xf16>)
^bb3(%3: i8, %4: memref<2xf16>):
  %5 = arith.cmpi sle, %3, %arg2 : i8
  cf.cond_br %5, ^bb4, ^bb5
^bb4:
  %6 = arith.addi %3, %1 : i8
  cf.br ^bb3(%6, %4 : i8, memref<2xf16>)
^bb5:
  cf.br ^bb7(%4 : memref<2xf16>)
^bb6:
  cf.br ^bb7(%2 : memref<2xf16>)
^bb7(%7: memref<2xf16>):
  return %7 : memref<2xf16>
}
