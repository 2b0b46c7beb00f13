#define _XOPEN_SOURCE 700
#include "editor/project/system/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>

bool jw_lock_take(const char *path, int *file) {
  /* A game that is started from this process must not inherit it. */
  *file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  /* On a disk that has no locks, a draft offered too soon is better than none. */
  return *file >= 0 && (flock(*file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}
