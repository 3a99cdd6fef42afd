// Telling a broken tool from a bug in it.
#pragma once

#include "check/step.h"

// Whether the tool answers for one of the plainest functions that these features allow.
bool control_passes(Session *session, const Step *step, const Features *features, Error *error);
// What tells two builds of one version apart; every nightly build of trunk has the same version.
const char *control_build(Arena *arena, const char *program);
// These two break the session, and return false, if no verdict of the tool can be trusted any more:
// its file is not the one that the step was made with, or else, for the second, it fails a control
// case.
bool control_same_build(Session *session, const Step *step);
bool control_tool(Session *session, const Step *step);
