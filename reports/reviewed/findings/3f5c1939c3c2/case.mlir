func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = index.ceildivs %arg1, %arg0
  return %0 : index
}
