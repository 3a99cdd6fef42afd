// The sve domain: scalable vectors against opt, and against llc's machine code under QEMU.
#pragma once

#include "check/domain.h"

extern const Domain domain_sve;
