// Worker threads.
#pragma once

#include <pthread.h>

// With a stack that is deep enough for the readers. Returns 0, or an errno code.
int thread_start(pthread_t *thread, void *(*work)(void *), void *argument);
// pthread_cond_wait, for at most this long.
void thread_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, unsigned milliseconds);
