// --only-types, --exclude-types, --exclude-ops and --ordinary.
#pragma once

#include "cli/cli.h"

// Whether some domain has each type and op that they name. If not, it has said so.
bool filters_are_known(Cli *cli);
