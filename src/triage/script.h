// A finding's commands: its run line, its repro.sh and its lit test.
#pragma once

#include "check/domain.h"

// Sets Finding.run_line, .repro and .test, from .reduced and those fields that tell the fault.
void script_write(Session *session, const Step *step, const Case *reduced, Finding *finding);
// What the step makes of a case, as it prints it for people; NULL if it fails.
const char *script_listing(Session *session, const Step *step, const char *text);
