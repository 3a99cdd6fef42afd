// A line of progress on standard error: drawn over itself on a terminal, and rare in a log.
#pragma once

#include <stdbool.h>

typedef struct {
  bool live;  // standard error is a terminal
  double due; // when the next one is, in seconds since the start
} StatusLine;

// On a terminal the first is due after `quiet` seconds.
StatusLine status_line_new(double quiet);
// If it says yes, the next one is due later.
bool status_line_is_due(StatusLine *status, double seconds);
void status_line_show(const StatusLine *status, double seconds, const char *text);
// Call it before anything else is printed.
void status_line_clear(const StatusLine *status);
