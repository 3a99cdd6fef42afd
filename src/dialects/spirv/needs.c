#include "dialects/spirv/needs.h"

#include "dialects/spirv/interface.h"
#include "dialects/spirv/types.h"
#include "ir/flow.h"

static const char dot_product[] = "SPV_KHR_integer_dot_product";

#define CORE(Name, implied)                                                                        \
  {.name = "the capability " #Name, .capability = SpvCapability##Name, .implies = (implied)}
#define EXTENDED(Name, ...) {"the capability " #Name, SpvCapability##Name, __VA_ARGS__}

const Requirement spirv_requirements[NEEDS_COUNT] = {
    CORE(Shader, NEEDS_MATRIX),
    CORE(Kernel, 0),
    CORE(Matrix, 0),
    CORE(Vector16, NEEDS_KERNEL),
    CORE(Int8, 0),
    CORE(Int16, 0),
    CORE(Int64, 0),
    CORE(Float16, 0),
    CORE(Float64, 0),
    EXTENDED(BitInstructions, 0, "SPV_KHR_bit_instructions", NEVER_CORE, 0),
    EXTENDED(DotProduct, 0, dot_product, 6, 0),
    EXTENDED(DotProductInputAll, NEEDS_DOT_4X8, dot_product, 6, 0),
    EXTENDED(DotProductInput4x8Bit, NEEDS_INT8, dot_product, 6, 0),
    EXTENDED(DotProductInput4x8BitPacked, 0, dot_product, 6, 0),
    {"the capability FMAKHR", 6030, 0, "SPV_KHR_fma", NEVER_CORE, 0},
    {"the capability FloatControls2", 6029, 0, "SPV_KHR_float_controls2", NEVER_CORE, 2},
    {"the capability CooperativeMatrixKHR", 6022, 0, "SPV_KHR_cooperative_matrix", NEVER_CORE, 3},
    EXTENDED(CooperativeMatrixNV, NEEDS_SHADER | NEEDS_MATRIX, "SPV_NV_cooperative_matrix",
             NEVER_CORE, 3),
    {"the capability CooperativeVectorNV", 5394, 0, "SPV_NV_cooperative_vector", NEVER_CORE, 6},
    EXTENDED(VulkanMemoryModel, 0, "SPV_KHR_vulkan_memory_model", 5, 3),
    {"SPIR-V 1.4 or SPV_KHR_no_integer_wrap_decoration", NO_CAPABILITY, 0,
     "SPV_KHR_no_integer_wrap_decoration", 4, 0},
    {.name = "SPIR-V 1.4", .capability = NO_CAPABILITY, .since = 4},
    {.name = "a version before SPIR-V 1.6", .capability = NO_CAPABILITY},
    {.name = "an environment other than Vulkan", .capability = NO_CAPABILITY},
    {"SPIR-V 1.3 or SPV_KHR_storage_buffer_storage_class", NO_CAPABILITY, 0,
     "SPV_KHR_storage_buffer_storage_class", 3, 0},
};

static unsigned element_needs(Type type) {
  if (type_is_float(type))
    return (type.width == 16 ? NEEDS_FLOAT16 : 0) | (type.width == 64 ? NEEDS_FLOAT64 : 0);
  return (type.width == 8 ? NEEDS_INT8 : 0) | (type.width == 16 ? NEEDS_INT16 : 0) |
         (type.width == 64 ? NEEDS_INT64 : 0);
}

unsigned spirv_type_needs(Type type) {
  unsigned needs = 0;
  for (size_t i = 0; type.members && i < (spirv_is_array(type) ? 1 : type.members->count); i++)
    needs |= spirv_type_needs(type_member(type, i));
  if (!type_is_plain(type))
    return needs;
  needs = element_needs(type);
  switch (type.shape) {
  case SHAPE_VECTOR:
    return needs | (type.dims[0] > 4 ? NEEDS_VECTOR16 : 0);
  case SHAPE_MATRIX:
    return NEEDS_MATRIX | spirv_type_needs(spirv_part(type));
  case SHAPE_STRUCT:
    return spirv_type_needs(spirv_part(type));
  case SHAPE_COOPERATIVE_MATRIX:
    return needs | NEEDS_MATRIX_KHR;
  case SHAPE_COOPERATIVE_MATRIX_NV:
    return needs | NEEDS_MATRIX_NV;
  case SHAPE_COOPERATIVE_VECTOR:
    return needs | NEEDS_VECTOR_NV;
  default:
    return needs;
  }
}

// Whether a Kernel can give the op an FPFastMathMode without the extension.
static bool takes_core_mode(const Node *node) {
  unsigned opcode = spirv_op(node)->opcode;
  return (opcode >= SpvOpFNegate && opcode <= SpvOpFMod) ||
         (opcode >= SpvOpOrdered && opcode <= SpvOpFUnordGreaterThanEqual);
}

static unsigned decoration_needs(const Function *function, const Node *node) {
  uint32_t flags = node->flags;
  bool controls = (flags & SPIRV_REARRANGE) ||
                  ((flags & SPIRV_MODE) && !(spirv_is_kernel(function) && takes_core_mode(node)));
  return (flags & FLAGS_WRAP ? NEEDS_WRAP : 0) | (flags & FLAG_SATURATE ? NEEDS_KERNEL : 0) |
         (flags & SPIRV_NO_CONTRACTION ? NEEDS_SHADER : 0) | (controls ? NEEDS_FLOAT_CONTROLS2 : 0);
}

static unsigned dot_input_needs(Type input) {
  if (type_is_scalar(input))
    return NEEDS_DOT_PACKED;
  return input.width == 8 && input.dims[0] == 4 ? NEEDS_DOT_4X8 : NEEDS_DOT_ALL;
}

unsigned spirv_node_needs(const Function *function, const Node *node) {
  const SpirvOp *op = spirv_op(node);
  if (!op || node->operand_count == 0 || (op->allows & STRUCTURAL))
    return 0;
  Type first = function_operand(function, node, 0)->type;
  // The second row of OpSelect needs 1.4 only to be generated: the types tell what a node needs.
  unsigned needs = (node->op->needs & ~NEEDS_1_4) | decoration_needs(function, node);
  if (op->opcode == SpvOpSelect && type_is_scalar(first) && !type_is_scalar(node->type))
    needs |= NEEDS_1_4;
  if (op->opcode == SpvOpUConvert && (node->flags & SPIRV_SPEC) && !spirv_is_kernel(function))
    needs |= NEEDS_1_4;
  if ((op->allows & BIT_INSTRUCTION) && !spirv_is_shader(function))
    needs |= NEEDS_BIT_INSTRUCTIONS;
  if (((op->allows & BIT_INSTRUCTION) || op->opcode == SpvOpBitCount) && first.width != 32)
    needs |= NEEDS_NO_VULKAN;
  for (size_t k = 0; (needs & NEEDS_DOT) && k < MIN(node->operand_count, 2U); k++)
    needs |= dot_input_needs(function_operand(function, node, k)->type);
  return needs;
}

// The writer gives an interface none of the decorations that only Vulkan asks for.
static unsigned structural_needs(const Node *node) {
  if (node->symbol)
    return node->symbol->body ? spirv_function_needs(node->symbol->body) : 0;
  unsigned storage = spirv_storage(node->type);
  return spirv_type_needs(*node->pointee) | (spirv_is_interface(storage) ? NEEDS_NO_VULKAN : 0) |
         (storage == SpvStorageClassStorageBuffer ? NEEDS_STORAGE_BUFFER : 0);
}

unsigned spirv_function_needs(const Function *function) {
  unsigned needs = spirv_is_kernel(function) ? NEEDS_KERNEL : 0;
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (!(node->flags & FLAG_IMMEDIATE))
      needs |= spirv_type_needs(node->type) | spirv_node_needs(function, node);
    if (node->symbol || node->pointee)
      needs |= structural_needs(node);
    if (node->op == &op_branch && node->operands[1] == node->operands[2])
      needs |= NEEDS_BEFORE_1_6;
  }
  if (spirv_is_shader(function))
    needs |= NEEDS_SHADER;
  if ((needs & NEEDS_VECTOR_NV) || ((needs & NEEDS_MATRIX_KHR) && spirv_is_shader(function)))
    needs |= NEEDS_VULKAN_MEMORY;
  return needs;
}

unsigned spirv_target_provides(SpirvTarget target) {
  unsigned provides = 0;
  for (unsigned bit = 0; bit < NEEDS_COUNT; bit++)
    provides |= (unsigned)(spirv_requirements[bit].since <= target.minor) << bit;
  if (target.minor >= 6)
    provides &= ~NEEDS_BEFORE_1_6;
  if (target.vulkan)
    provides &= ~(NEEDS_NO_VULKAN | NEEDS_KERNEL | NEEDS_VECTOR16);
  return provides;
}

SpirvTarget spirv_target_for(unsigned needs) {
  return (SpirvTarget){.minor = needs & NEEDS_BEFORE_1_6 ? 5 : SPIRV_NEWEST_MINOR};
}
