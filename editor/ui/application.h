/* The editor as a whole: its windows, shortcuts and look. */
#pragma once

/* Opens the game at `path`, or a new one for NULL. Gives the program's exit status. */
int jw_application_run(const char *path);
