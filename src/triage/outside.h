// Reducing, with the toolchain's own reducer, a crash on code that arithfuzz cannot print again.
#pragma once

#include "check/domain.h"

// If the file gets smaller and still shows the same crash, `checked` gets its finding.
void outside_reduce(Session *session, const Step *step, Checked *checked);
