#pragma once

// Does once, in the server, what would cost each run time.
void breakpoints_prepare(void);
// Puts this run under coverage, as the board at this path says.
void breakpoints_begin(const char *path);
