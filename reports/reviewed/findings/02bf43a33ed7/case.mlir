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
