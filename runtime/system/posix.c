#define _XOPEN_SOURCE 700

#include "runtime/system/system.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void jw_system_start(void) {
  /* A file that outgrows its quota must be a failed write, not the end of the game. */
  signal(SIGXFSZ, SIG_IGN);
}

FILE *jw_system_open(const char *path) {
  struct stat facts;
  if (stat(path, &facts) != 0 || !S_ISDIR(facts.st_mode))
    return fopen(path, "rb");
  errno = EISDIR;
  return NULL;
}

static bool write_and_close(FILE *file, const void *bytes, size_t size) {
  if (!file)
    return false;
  /* Pipes and devices cannot be synchronised, and say so with EINVAL. */
  bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                 (fsync(fileno(file)) == 0 || errno == EINVAL);
  return fclose(file) == 0 && written;
}

/* `old` is the file whose permissions it takes, or NULL. */
static bool replace(const char *path, const void *bytes, size_t size, const struct stat *old) {
  size_t room = strlen(path) + 32;
  char *draft = malloc(room);
  if (!draft)
    return false;
  snprintf(draft, room, "%s.%ld", path, (long)getpid());
  FILE *file = fopen(draft, "wbx");
  bool created = file != NULL;
  if (created && old)
    fchmod(fileno(file), old->st_mode & 0777);
  bool replaced = write_and_close(file, bytes, size) && rename(draft, path) == 0;
  int cause = errno;
  if (created && !replaced)
    remove(draft);
  free(draft);
  errno = cause;
  return replaced;
}

bool jw_system_write(const char *path, const void *bytes, size_t size) {
  struct stat old;
  if (stat(path, &old) != 0)
    return replace(path, bytes, size, NULL);
  if (!S_ISREG(old.st_mode))
    return write_and_close(fopen(path, "ab"), bytes, size);
  /* A link is followed first, or the link itself would be replaced. */
  char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
  bool written = target && replace(target, bytes, size, &old);
  free(target);
  return written;
}

bool jw_system_remove(const char *path) {
  return unlink(path) == 0;
}

bool jw_system_is_same_file(const char *path, const char *other) {
  struct stat a, b;
  return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
         a.st_ino == b.st_ino;
}

/* The game is appended to the program itself. */
char *jw_system_bundle_path(void) {
  return realpath("/proc/self/exe", NULL);
}
