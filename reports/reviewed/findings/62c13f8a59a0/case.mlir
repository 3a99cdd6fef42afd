func.func @f(%arg0: index, %arg1: vector<3xindex>, %arg2: vector<1x3xindex>) -> vector<1x3xindex> {
  %0 = vector.insert %arg1, %arg2 [%arg0] : vector<3xindex> into vector<1x3xindex>
  return %0 : vector<1x3xindex>
}
