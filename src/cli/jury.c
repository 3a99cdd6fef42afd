#include "cli/jury.h"

#include <pthread.h>

#include "base/thread.h"

enum { SEATS_PER_THREAD = 4 };

typedef struct {
  Arena arena;
  Ruling ruling;
  bool done;
} Seat;

struct Jury {
  const Judge *judge;
  Settings settings; // with our own `stop`
  atomic_bool closing;
  pthread_t *threads;
  size_t thread_count;

  pthread_mutex_t mutex;
  pthread_cond_t moved;
  Seat *seats; // a ring
  size_t seat_count;
  size_t given, begun, taken;
};

static void rule(const Jury *jury, Session *session, Seat *seat) {
  Arena *arena = session->arena;
  session->arena = &seat->arena;
  seat->ruling.judgement = judge_piece(jury->judge, session, &seat->ruling.piece);
  seat->ruling.breakage =
      session->broken ? arena_strdup(&seat->arena, session->error.message) : NULL;
  session->arena = arena;
}

static void *work(void *argument) {
  Jury *jury = argument;
  Arena arena = {0};
  Session session;
  Error error;
  bool opened = session_open(&session, &arena, &jury->settings, &error);
  if (!opened)
    session_break(&session, "%s", error.message);
  pthread_mutex_lock(&jury->mutex);
  while (!jury->closing) {
    if (jury->begun == jury->given) {
      pthread_cond_wait(&jury->moved, &jury->mutex);
      continue;
    }
    Seat *seat = &jury->seats[jury->begun++ % jury->seat_count];
    pthread_mutex_unlock(&jury->mutex);
    rule(jury, &session, seat);
    pthread_mutex_lock(&jury->mutex);
    seat->done = true;
    pthread_cond_broadcast(&jury->moved);
  }
  pthread_mutex_unlock(&jury->mutex);
  if (opened)
    session_close(&session);
  arena_free(&arena);
  return NULL;
}

Jury *jury_open(const Judge *judge) {
  const Cli *cli = judge->cli;
  size_t seats = (size_t)SEATS_PER_THREAD * cli->options->jobs;
  Jury *jury = ARENA_NEW(cli->arena, Jury, 1);
  *jury = (Jury){judge,
                 cli->options->settings,
                 .threads = ARENA_NEW(cli->arena, pthread_t, cli->options->jobs),
                 .mutex = PTHREAD_MUTEX_INITIALIZER,
                 .moved = PTHREAD_COND_INITIALIZER,
                 .seats = ARENA_NEW(cli->arena, Seat, seats),
                 .seat_count = seats};
  jury->settings.stop = &jury->closing;
  return jury;
}

void jury_close(Jury *jury) {
  pthread_mutex_lock(&jury->mutex);
  jury->closing = true;
  pthread_cond_broadcast(&jury->moved);
  pthread_mutex_unlock(&jury->mutex);
  for (size_t i = 0; i < jury->thread_count; i++)
    pthread_join(jury->threads[i], NULL);
  for (size_t i = 0; i < jury->seat_count; i++)
    arena_free(&jury->seats[i].arena);
}

size_t jury_pending(const Jury *jury) { return jury->given - jury->taken; }

bool jury_has_room(const Jury *jury) { return jury_pending(jury) < jury->seat_count; }

void jury_give(Jury *jury, Piece piece, bool alone) {
  const Cli *cli = jury->judge->cli;
  Seat *seat = &jury->seats[jury->given % jury->seat_count];
  arena_free(&seat->arena);
  *seat = (Seat){.ruling = {piece}};
  if (!alone && jury->thread_count < cli->options->jobs)
    jury->thread_count += thread_start(&jury->threads[jury->thread_count], work, jury) == 0;
  seat->done = jury->thread_count == 0;
  if (seat->done)
    rule(jury, cli->session, seat);
  pthread_mutex_lock(&jury->mutex);
  jury->given++;
  jury->begun += jury->thread_count == 0;
  pthread_cond_broadcast(&jury->moved);
  pthread_mutex_unlock(&jury->mutex);
}

const Ruling *jury_take(Jury *jury, unsigned milliseconds) {
  Seat *seat = &jury->seats[jury->taken % jury->seat_count];
  pthread_mutex_lock(&jury->mutex);
  if (!seat->done)
    thread_wait(&jury->moved, &jury->mutex, milliseconds);
  bool done = seat->done;
  pthread_mutex_unlock(&jury->mutex);
  jury->taken += done;
  return done ? &seat->ruling : NULL;
}
