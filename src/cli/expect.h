// --expect: whether a finding is the one that an ID stands for.
#pragma once

#include "cli/cli.h"

// `path` is that of the file in which the step has found it.
bool expect_matches(const Cli *cli, const Step *step, const char *path, const Finding *finding);
