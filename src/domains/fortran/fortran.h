// The domain of Fortran's REDUCE.
#pragma once

#include "check/domain.h"

extern const Domain domain_fortran;
