#include "cli/status_line.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"

StatusLine status_line_new(double quiet) {
  bool live = isatty(STDERR_FILENO);
  return (StatusLine){live, live ? quiet : 10};
}

bool status_line_is_due(StatusLine *status, double seconds) {
  if (seconds < status->due)
    return false;
  // A log gets a line every ten seconds at first, and every five minutes in the end.
  status->due = seconds + (status->live ? 0.25 : MIN(MAX(seconds / 6, 10), 300));
  return true;
}

void status_line_show(const StatusLine *status, double seconds, const char *text) {
  unsigned whole = (unsigned)seconds;
  char line[160];
  snprintf(line, sizeof line, "%u:%02u:%02u  %s", whole / 3600, whole / 60 % 60, whole % 60, text);
  struct winsize window = {0};
  bool narrow = status->live && ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col;
  status_line_clear(status);
  fprintf(stderr, "%.*s%s", narrow ? window.ws_col - 1 : (int)sizeof line, line,
          status->live ? "" : "\n");
}

void status_line_clear(const StatusLine *status) {
  if (status->live)
    fputs("\r\033[K", stderr);
}
