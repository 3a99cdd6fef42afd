module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: i8, %arg1: vector<3xi8>, %arg2: index) -> vector<3xi8> {
  %0 = vector.insert %arg0, %arg1 [%arg2] : i8 into vector<3xi8>
  return %0 : vector<3xi8>
}
}
