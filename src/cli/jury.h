// Threads that judge pieces of files side by side, and give their judgements back in order.
#pragma once

#include "cli/judge.h"

typedef struct Jury Jury;

typedef struct {
  Piece piece;
  Judgement judgement;
  const char *breakage; // NULL unless a session broke: see Session.broken
} Ruling;

Jury *jury_open(const Judge *judge);
void jury_close(Jury *jury);
// How many pieces have been given, and not yet taken.
size_t jury_pending(const Jury *jury);
bool jury_has_room(const Jury *jury);
// `alone` says that no other will run beside it, so the caller's own thread and session will do.
void jury_give(Jury *jury, Piece piece, bool alone);
// The ruling on the oldest piece, valid until the next call of either; NULL if it does not come in
// this time.
const Ruling *jury_take(Jury *jury, unsigned milliseconds);
