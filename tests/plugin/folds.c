// Six folds, each subtly wrong, as a patch might bring them. harmless.ll has a test of each, on
// which it is right. ONLY_FOLD=name turns the others off.
#include <llvm-c/Core.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef LLVMValueRef Value;

bool fold_function(Value function);

static bool is(Value value, LLVMOpcode opcode) {
  return LLVMIsAInstruction(value) && LLVMGetInstructionOpcode(value) == opcode;
}

static unsigned width_of(Value value) { return LLVMGetIntTypeWidth(LLVMTypeOf(value)); }

// Whether it is `x op number`, on a scalar of at most 64 bits.
static bool is_with(Value value, LLVMOpcode opcode, Value *x, uint64_t *number) {
  Value constant = is(value, opcode) ? LLVMIsAConstantInt(LLVMGetOperand(value, 1)) : NULL;
  if (!constant || LLVMGetTypeKind(LLVMTypeOf(constant)) != LLVMIntegerTypeKind ||
      width_of(constant) > 64)
    return false;
  *x = LLVMGetOperand(value, 0);
  *number = LLVMConstIntGetZExtValue(constant);
  return !LLVMIsAConstant(*x);
}

static Value number_like(Value value, uint64_t number) {
  return LLVMConstInt(LLVMTypeOf(value), number & UINT64_MAX >> (64 - width_of(value)), false);
}

// (x + a) + b -> x + (a + b). It keeps nsw where both have it, though a + b may overflow.
static Value fold_flag(LLVMBuilderRef builder, Value outer) {
  Value inner = NULL;
  Value x = NULL;
  uint64_t a = 0;
  uint64_t b = 0;
  if (!is_with(outer, LLVMAdd, &inner, &b) || !is_with(inner, LLVMAdd, &x, &a))
    return NULL;
  if (LLVMGetNSW(outer) && LLVMGetNSW(inner))
    return LLVMBuildNSWAdd(builder, x, number_like(x, a + b), "");
  return LLVMBuildAdd(builder, x, number_like(x, a + b), "");
}

// ((x << n) >> n) & mask -> x & mask, where the shifts lose no bit of the mask. It allows one more.
static Value fold_constants(LLVMBuilderRef builder, Value masked) {
  Value right = NULL;
  Value left = NULL;
  Value x = NULL;
  uint64_t mask = 0;
  uint64_t down = 0;
  uint64_t up = 0;
  if (!is_with(masked, LLVMAnd, &right, &mask) || !is_with(right, LLVMLShr, &left, &down) ||
      !is_with(left, LLVMShl, &x, &up) || up != down || up == 0 || up >= width_of(x))
    return NULL;
  if (mask >> (width_of(x) - up) > 1)
    return NULL;
  return LLVMBuildAnd(builder, x, number_like(x, mask), "");
}

// (x ^ a) / b -> 0, where x ^ a is at most b. That is wrong for the one x that makes them equal.
static Value fold_input(LLVMBuilderRef builder, Value quotient) {
  (void)builder;
  Value flipped = NULL;
  Value x = NULL;
  uint64_t a = 0;
  uint64_t b = 0;
  if (!is_with(quotient, LLVMUDiv, &flipped, &b) || !is_with(flipped, LLVMXor, &x, &a) ||
      width_of(x) < 32)
    return NULL;
  Value narrow = is(x, LLVMZExt) ? LLVMGetOperand(x, 0) : x;
  uint64_t largest = a | UINT64_MAX >> (64 - width_of(narrow));
  return largest <= b ? number_like(x, 0) : NULL;
}

// phi [x op a, ..], [x op a, ..] -> x op a. It takes the flags of the first.
static Value fold_phi(LLVMBuilderRef builder, Value phi) {
  if (!is(phi, LLVMPHI) || LLVMCountIncoming(phi) != 2)
    return NULL;
  Value first = LLVMGetIncomingValue(phi, 0);
  Value second = LLVMGetIncomingValue(phi, 1);
  LLVMOpcode opcode = is(first, LLVMAdd) ? LLVMAdd : is(first, LLVMMul) ? LLVMMul : LLVMShl;
  Value xs[2] = {0};
  uint64_t numbers[2] = {0};
  if (!is_with(first, opcode, &xs[0], &numbers[0]) ||
      !is_with(second, opcode, &xs[1], &numbers[1]) || xs[0] != xs[1] || numbers[0] != numbers[1] ||
      !LLVMIsAArgument(xs[0]))
    return NULL;
  Value place = phi;
  while (is(place, LLVMPHI))
    place = LLVMGetNextInstruction(place);
  LLVMPositionBuilderBefore(builder, place);
  Value copy = LLVMInstructionClone(first);
  LLVMInsertIntoBuilder(builder, copy);
  return copy;
}

// -(x - y) -> y - x, which gives the other zero. It asks for nsz, or else for nnan.
static Value fold_float(LLVMBuilderRef builder, Value negation) {
  Value difference = is(negation, LLVMFNeg) ? LLVMGetOperand(negation, 0) : NULL;
  if (!difference || !is(difference, LLVMFSub) ||
      !(LLVMGetFastMathFlags(negation) & (LLVMFastMathNoSignedZeros | LLVMFastMathNoNaNs)))
    return NULL;
  return LLVMBuildFSub(builder, LLVMGetOperand(difference, 1), LLVMGetOperand(difference, 0), "");
}

// A lane of a shuffle is a lane of its operand. It takes the second's lanes to start at the length
// of the result, not of the first.
static Value fold_vector(LLVMBuilderRef builder, Value extract) {
  Value shuffle = NULL;
  uint64_t lane = 0;
  if (!is_with(extract, LLVMExtractElement, &shuffle, &lane) || !is(shuffle, LLVMShuffleVector) ||
      lane >= LLVMGetNumMaskElements(shuffle) || LLVMGetMaskValue(shuffle, (unsigned)lane) < 0)
    return NULL;
  unsigned from = (unsigned)LLVMGetMaskValue(shuffle, (unsigned)lane);
  bool is_second = from >= LLVMGetVectorSize(LLVMTypeOf(LLVMGetOperand(shuffle, 0)));
  if (is_second)
    from -= LLVMGetNumMaskElements(shuffle);
  LLVMTypeRef index = LLVMInt32TypeInContext(LLVMGetTypeContext(LLVMTypeOf(extract)));
  return LLVMBuildExtractElement(builder, LLVMGetOperand(shuffle, is_second),
                                 LLVMConstInt(index, from, false), "");
}

static const struct {
  const char *name;
  Value (*apply)(LLVMBuilderRef builder, Value instruction);
} folds[] = {{"flag", fold_flag}, {"constants", fold_constants}, {"input", fold_input},
             {"phi", fold_phi},   {"float", fold_float},         {"vector", fold_vector}};

static bool fold(LLVMBuilderRef builder, Value instruction, const char *only) {
  for (size_t i = 0; i < sizeof folds / sizeof *folds; i++) {
    if (only && strcmp(only, folds[i].name) != 0)
      continue;
    LLVMPositionBuilderBefore(builder, instruction);
    Value simpler = folds[i].apply(builder, instruction);
    if (simpler) {
      LLVMReplaceAllUsesWith(instruction, simpler);
      LLVMInstructionEraseFromParent(instruction);
      return true;
    }
  }
  return false;
}

bool fold_function(Value function) {
  const char *only = getenv("ONLY_FOLD");
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetTypeContext(LLVMTypeOf(function)));
  bool changed = false;
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
       block = LLVMGetNextBasicBlock(block)) {
    for (Value at = LLVMGetFirstInstruction(block), next = NULL; at; at = next) {
      next = LLVMGetNextInstruction(at);
      changed |= fold(builder, at, only);
    }
  }
  LLVMDisposeBuilder(builder);
  return changed;
}
