#include "runtime/desktop/save-folder.h"

#include <SDL.h>
#include <errno.h>

#include "runtime/shell/language.h"
#include "runtime/system/system.h"

/* For SDL_free. NULL if the folder cannot be made. */
static char *path_of(JwSaveFolder *folder, const char *key) {
  if (!folder->path)
    folder->path = SDL_GetPrefPath("jumpwire", "saves");
  char *path = NULL;
  return folder->path && SDL_asprintf(&path, "%s%s.save", folder->path, key) >= 0 ? path : NULL;
}

static JwBlob read_file(void *data, const char *key) {
  JwSaveFolder *folder = data;
  char *path = path_of(folder, key);
  SDL_RWops *file = path ? SDL_RWFromFile(path, "rb") : NULL;
  SDL_free(path);
  if (!file)
    return (JwBlob){0};
  size_t size = 0;
  SDL_free(folder->bytes);
  folder->bytes = SDL_RWsize(file) <= JW_MAX_SAVE_SIZE ? SDL_LoadFile_RW(file, &size, false) : NULL;
  SDL_RWclose(file);
  return (JwBlob){folder->bytes, folder->bytes ? (uint32_t)size : 0};
}

static bool write_file(void *data, const char *key, JwBlob bytes) {
  JwSaveFolder *folder = data;
  char *path = path_of(folder, key);
  bool is_done = path && (bytes.size ? jw_system_write(path, bytes.bytes, bytes.size)
                                     : jw_system_remove(path) || errno == ENOENT);
  if (!is_done && !folder->has_complained)
    fprintf(
        stderr,
        jw_translate("The game cannot be saved in %s (%s). Check that the disk has room and that "
                     "the folder may be written to.\n"),
        path ? folder->path : jw_translate("your data folder"),
        path ? strerror(errno) : SDL_GetError());
  folder->has_complained = !is_done;
  SDL_free(path);
  return is_done;
}

const JwStorage *jw_save_folder_open(JwSaveFolder *folder) {
  *folder = (JwSaveFolder){.storage = {read_file, write_file, folder}};
  return &folder->storage;
}

void jw_save_folder_close(JwSaveFolder *folder) {
  SDL_free(folder->path);
  SDL_free(folder->bytes);
  *folder = (JwSaveFolder){0};
}
