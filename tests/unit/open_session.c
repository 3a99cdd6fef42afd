#include "tests/unit/open_session.h"

#include "tests/unit/test.h"

void open_session(OpenSession *open) {
  open->settings = SETTINGS_DEFAULT;
  assert_true(settings_open(&open->settings, NULL));
  assert_true(session_open(&open->session, &open->arena, &open->settings, NULL));
}

int close_session(void **state) {
  OpenSession *open = *state;
  session_close(&open->session);
  settings_close(&open->settings);
  arena_free(&open->arena);
  return 0;
}
