module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: vector<2xf32>) -> f32 {
  %0 = vector.reduction <maximumf>, %arg0 : vector<2xf32> into f32
  return %0 : f32
}
}
