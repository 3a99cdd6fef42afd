#include "oracles/z3/encode.h"

Z3_ast term_not(const Theory *theory, Z3_ast a) {
  if (a == theory->yes || a == theory->no)
    return a == theory->yes ? theory->no : theory->yes;
  return Z3_mk_not(theory->z3, a);
}

Z3_ast term_and(const Theory *theory, Z3_ast a, Z3_ast b) {
  if (a == theory->no || b == theory->yes || a == b)
    return a;
  return b == theory->no || a == theory->yes ? b : Z3_mk_and(theory->z3, 2, (Z3_ast[]){a, b});
}

Z3_ast term_or(const Theory *theory, Z3_ast a, Z3_ast b) {
  if (a == theory->yes || b == theory->no || a == b)
    return a;
  return b == theory->yes || a == theory->no ? b : Z3_mk_or(theory->z3, 2, (Z3_ast[]){a, b});
}

Z3_ast term_if(const Theory *theory, Z3_ast condition, Z3_ast a, Z3_ast b) {
  if (condition == theory->yes || a == b)
    return a;
  return condition == theory->no ? b : Z3_mk_ite(theory->z3, condition, a, b);
}

Z3_ast term_differs(const Theory *theory, Z3_ast a, Z3_ast b) {
  return a == b ? theory->no : Z3_mk_not(theory->z3, Z3_mk_eq(theory->z3, a, b));
}

Z3_ast term_words(const Theory *theory, unsigned width, const uint64_t *words) {
  Z3_context z3 = theory->z3;
  if (width <= 64)
    return Z3_mk_unsigned_int64(z3, words[0], Z3_mk_bv_sort(z3, width));
  Text digits = {.arena = theory->arena};
  int_print(&digits, width, false, words);
  return Z3_mk_numeral(z3, text_string(&digits), Z3_mk_bv_sort(z3, width));
}

Z3_ast term_number(const Theory *theory, unsigned width, int64_t value) {
  return Z3_mk_int64(theory->z3, value, Z3_mk_bv_sort(theory->z3, width));
}

Z3_ast term_power(const Theory *theory, unsigned width, unsigned bit, int64_t offset) {
  uint64_t words[INT_MAX_WORDS];
  int_set_power(width, bit, offset, words);
  return term_words(theory, width, words);
}

Z3_ast term_variable(const Theory *theory, unsigned width) {
  return Z3_mk_fresh_const(theory->z3, "v", Z3_mk_bv_sort(theory->z3, width));
}

Z3_ast term_is_set(const Theory *theory, Z3_ast bits, unsigned bit) {
  return Z3_mk_eq(theory->z3, Z3_mk_extract(theory->z3, bit, bit, bits), term_number(theory, 1, 1));
}

Z3_ast term_bit(const Theory *theory, Z3_ast truth) {
  return term_if(theory, truth, term_number(theory, 1, 1), term_number(theory, 1, 0));
}

Z3_ast term_resize(const Theory *theory, Z3_ast bits, bool is_signed, unsigned to) {
  Z3_context z3 = theory->z3;
  unsigned from = Z3_get_bv_sort_size(z3, Z3_get_sort(z3, bits));
  if (to <= from)
    return to == from ? bits : Z3_mk_extract(z3, to - 1, 0, bits);
  return (is_signed ? Z3_mk_sign_ext : Z3_mk_zero_ext)(z3, to - from, bits);
}
