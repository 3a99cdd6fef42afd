// Callers that fill the argument registers from an image of them, and save the result registers in
// the same form. They are text, because a repro script holds them too.
//
//   void trampoline(const void *arguments, void *results, void (*function)(void));
//
// An image is eight general registers, then eight vector registers of 16 bytes. With SVE, four
// predicates stand between the two, and the vector registers have their whole length.
#pragma once

enum { IMAGE_GENERAL_BYTES = 64, IMAGE_VECTORS = 8, IMAGE_PREDICATES = 4 };

#define TRAMPOLINE_START(name) ".text\n.p2align 4\n.globl " name "\n" name ":\n"

#define TRAMPOLINE_X86_64                                                                          \
  TRAMPOLINE_START("trampoline")                                                                   \
  "  push %rsi\n"                                                                                  \
  "  mov %rdi, %r10\n"                                                                             \
  "  mov %rdx, %r11\n"                                                                             \
  "  .irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"                                                             \
  "  movups 64+16*\\n(%r10), %xmm\\n\n"                                                            \
  "  .endr\n"                                                                                      \
  "  mov 0(%r10), %rdi\n"                                                                          \
  "  mov 8(%r10), %rsi\n"                                                                          \
  "  mov 16(%r10), %rdx\n"                                                                         \
  "  mov 24(%r10), %rcx\n"                                                                         \
  "  mov 32(%r10), %r8\n"                                                                          \
  "  mov 40(%r10), %r9\n"                                                                          \
  "  mov 48(%r10), %rax\n"                                                                         \
  "  call *%r11\n"                                                                                 \
  "  pop %rsi\n"                                                                                   \
  "  mov %rax, (%rsi)\n"                                                                           \
  "  movups %xmm0, 64(%rsi)\n"                                                                     \
  "  ret\n"

// A function that returns with another frame pointer has written over the one that it saved, and
// is made to fault.
#define TRAMPOLINE_AARCH64_CALL                                                                    \
  "  stp x30, x1, [sp, -32]!\n"                                                                    \
  "  str x29, [sp, 16]\n"                                                                          \
  "  mov x29, sp\n"                                                                                \
  "  mov x9, x2\n"                                                                                 \
  "  ldp x6, x7, [x0, 48]\n"                                                                       \
  "  ldp x4, x5, [x0, 32]\n"                                                                       \
  "  ldp x2, x3, [x0, 16]\n"                                                                       \
  "  ldp x0, x1, [x0]\n"                                                                           \
  "  blr x9\n"                                                                                     \
  "  cmp sp, x29\n"                                                                                \
  "  csel x29, x29, xzr, eq\n"                                                                     \
  "  ldr x29, [x29, 16]\n"                                                                         \
  "  ldp x30, x1, [sp], 32\n"                                                                      \
  "  str x0, [x1]\n"

#define TRAMPOLINE_AARCH64_VECTORS(move, base)                                                     \
  "  .irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"                                                             \
  "  " move " q\\n, [" base ", 64+16*\\n]\n"                                                       \
  "  .endr\n"

#define TRAMPOLINE_SVE_VECTORS(move, base)                                                         \
  "  add x10, " base ", 64\n"                                                                      \
  "  .irp n, 0, 1, 2, 3\n"                                                                         \
  "  " move " p\\n, [x10, \\n, mul vl]\n"                                                          \
  "  .endr\n"                                                                                      \
  "  addpl x10, x10, 4\n"                                                                          \
  "  .irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"                                                             \
  "  " move " z\\n, [x10, \\n, mul vl]\n"                                                          \
  "  .endr\n"

#define TRAMPOLINE_AARCH64                                                                         \
  TRAMPOLINE_START("trampoline")                                                                   \
  TRAMPOLINE_AARCH64_VECTORS("ldr", "x0")                                                          \
  TRAMPOLINE_AARCH64_CALL TRAMPOLINE_AARCH64_VECTORS("str", "x1") "  ret\n"

#define TRAMPOLINE_SVE                                                                             \
  TRAMPOLINE_START("scalable_trampoline")                                                          \
  "  .arch_extension sve\n" TRAMPOLINE_SVE_VECTORS("ldr", "x0")                                    \
      TRAMPOLINE_AARCH64_CALL TRAMPOLINE_SVE_VECTORS("str", "x1") "  ret\n"

// Integers only: how floats and vectors are passed depends on the features that llc is given.
#define TRAMPOLINE_RISCV64                                                                         \
  TRAMPOLINE_START("trampoline")                                                                   \
  "  addi sp, sp, -16\n"                                                                           \
  "  sd ra, 0(sp)\n"                                                                               \
  "  sd a1, 8(sp)\n"                                                                               \
  "  mv t1, a2\n"                                                                                  \
  "  .irp n, 7, 6, 5, 4, 3, 2, 1, 0\n"                                                             \
  "  ld a\\n, 8*\\n(a0)\n"                                                                         \
  "  .endr\n"                                                                                      \
  "  jalr t1\n"                                                                                    \
  "  ld a1, 8(sp)\n"                                                                               \
  "  ld ra, 0(sp)\n"                                                                               \
  "  addi sp, sp, 16\n"                                                                            \
  "  sd a0, 0(a1)\n"                                                                               \
  "  ret\n"
