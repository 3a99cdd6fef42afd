// Private to the second opinion: its integers, on GMP's mpz.
#pragma once

#include <gmp.h>

#include "num/int.h"

unsigned second_int_compute(IntOp op, unsigned width, const uint64_t *a, const uint64_t *b,
                            uint64_t *result);
int second_int_compare(unsigned width, bool is_signed, const uint64_t *a, const uint64_t *b);
unsigned second_int_resize(unsigned from, bool is_signed, const uint64_t *value, unsigned to,
                           uint64_t *result);
void second_int_read(mpz_t number, unsigned width, bool is_signed, const uint64_t *words);
// Writes the number modulo 2^width.
void second_int_write(const mpz_t number, unsigned width, uint64_t *words);
bool second_int_fits(const mpz_t number, unsigned width, bool is_signed);
