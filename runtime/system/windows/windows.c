#include "runtime/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 };

/* Windows takes paths in UTF-16. One that cannot be converted comes out empty, and so not found. */
typedef struct {
  wchar_t text[LONGEST_PATH];
} WidePath;

static WidePath widen(const char *path) {
  WidePath wide;
  if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, LONGEST_PATH))
    wide.text[0] = 0;
  return wide;
}

static bool is_connected(DWORD stream) {
  return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* A program with no console of its own has only the streams that were redirected. The others go
 * to the console that it was started from, if there is one. */
void jw_system_start(void) {
  bool has_output = is_connected(STD_OUTPUT_HANDLE), has_errors = is_connected(STD_ERROR_HANDLE);
  if (has_output)
    _setmode(_fileno(stdout), _O_BINARY);
  if (has_errors)
    _setmode(_fileno(stderr), _O_BINARY);
  if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS))
    return;
  SetConsoleOutputCP(CP_UTF8);
  if (!has_output)
    freopen("CONOUT$", "w", stdout);
  if (!has_errors)
    freopen("CONOUT$", "w", stderr);
}

static bool is_folder(const WidePath *path) {
  DWORD attributes = GetFileAttributesW(path->text);
  return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

FILE *jw_system_open(const char *path) {
  WidePath wide = widen(path);
  if (!is_folder(&wide))
    return _wfopen(wide.text, L"rb");
  errno = EISDIR;
  return NULL;
}

bool jw_system_write(const char *path, const void *bytes, size_t size) {
  WidePath target = widen(path), draft = {{0}};
  if (is_folder(&target)) {
    errno = EISDIR;
    return false;
  }
  _snwprintf(draft.text, LONGEST_PATH - 1, L"%ls.%lu", target.text, GetCurrentProcessId());
  FILE *file = _wfopen(draft.text, L"wb");
  if (!file)
    return false;
  bool written =
      fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && _commit(_fileno(file)) == 0;
  written = fclose(file) == 0 && written;
  if (written && MoveFileExW(draft.text, target.text, MOVEFILE_REPLACE_EXISTING))
    return true;
  int cause = written ? EACCES : errno;
  DeleteFileW(draft.text);
  errno = cause;
  return false;
}

bool jw_system_remove(const char *path) {
  WidePath wide = widen(path);
  return _wremove(wide.text) == 0;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
  WidePath wide = widen(path);
  HANDLE file = CreateFileW(wide.text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            NULL, OPEN_EXISTING, 0, NULL);
  if (file == INVALID_HANDLE_VALUE)
    return false;
  bool known = GetFileInformationByHandle(file, facts);
  CloseHandle(file);
  return known;
}

bool jw_system_is_same_file(const char *path, const char *other) {
  BY_HANDLE_FILE_INFORMATION a, b;
  return identify(path, &a) && identify(other, &b) &&
         a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
         a.nFileIndexLow == b.nFileIndexLow;
}

/* NAME.pack, beside NAME.exe: data appended to a program would break its signature and alarm
 * virus scanners. */
char *jw_system_bundle_path(void) {
  static const wchar_t suffix[] = L".pack";
  WidePath program;
  DWORD length = GetModuleFileNameW(NULL, program.text, LONGEST_PATH);
  wchar_t *dot =
      length && length + ARRAYSIZE(suffix) < LONGEST_PATH ? wcsrchr(program.text, L'.') : NULL;
  if (!dot)
    return NULL;
  memcpy(dot, suffix, sizeof suffix);
  int size = WideCharToMultiByte(CP_UTF8, 0, program.text, -1, NULL, 0, NULL, NULL);
  char *path = calloc((size_t)size + 1, 1);
  if (path)
    WideCharToMultiByte(CP_UTF8, 0, program.text, -1, path, size, NULL, NULL);
  return path;
}
