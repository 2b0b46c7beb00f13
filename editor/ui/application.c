#include "editor/ui/application.h"
int jw_application_run(const char *path) {
  return 1;
}
