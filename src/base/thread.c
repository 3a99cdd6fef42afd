#include "base/thread.h"

#include <time.h>

enum { STACK_SIZE = 16 << 20, BILLION = 1000 * 1000 * 1000 };

int thread_start(pthread_t *thread, void *(*work)(void *), void *argument) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  int code = pthread_create(thread, &attributes, work, argument);
  pthread_attr_destroy(&attributes);
  return code;
}

void thread_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, unsigned milliseconds) {
  struct timespec until;
  clock_gettime(CLOCK_MONOTONIC, &until);
  until.tv_nsec += 1000L * 1000 * milliseconds;
  until.tv_sec += until.tv_nsec / BILLION;
  until.tv_nsec %= BILLION;
  pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &until);
}
