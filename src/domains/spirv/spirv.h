// The spirv domain.
#pragma once

#include "check/domain.h"

extern const Domain domain_spirv;
