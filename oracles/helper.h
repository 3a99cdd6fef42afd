// A process of ours that stays, and is talked to over a socket on its standard input and output.
#pragma once

#include "oracles/process.h"

typedef struct {
  Session *session;
  pid_t pid; // 0 while there is none
  int socket, errors;
  double patience; // seconds for one transfer
  // How it was lost, once a transfer has failed.
  bool timed_out;
  char last_words[256];
} Helper;

// `session` and `patience` are set.
bool helper_start(Helper *helper, const char *const *argv, Error *error);
void helper_stop(Helper *helper);
// These return false if the process is lost, and has been stopped.
bool helper_send(Helper *helper, const void *data, size_t size);
bool helper_receive(Helper *helper, void *data, size_t size);
