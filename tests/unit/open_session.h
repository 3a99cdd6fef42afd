// A session with the default settings, for tests that run tools.
#pragma once

#include "oracles/session.h"

typedef struct {
  Arena arena;
  Settings settings;
  Session session;
} OpenSession;

void open_session(OpenSession *open);
// A cmocka tear-down, for a state that begins with an OpenSession.
int close_session(void **state);
