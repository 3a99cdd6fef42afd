// Isolating the one step of a pass that brings a fault in.
#pragma once

#include "triage/triage.h"

typedef struct {
  const char *rewrite;        // its name; NULL where only the pass is known
  const char *before, *after; // the code around it; may be NULL
  const char *site;           // see known_site; NULL if nothing tells where in the tool it is
} Isolation;

// `text` is the reduced case. `dump` is the symbolised output of a crash, or NULL.
Isolation isolate_rewrite(Session *session, const Suspect *suspect, const char *text,
                          const char *dump);
