#include "runtime/desktop/standalone.h"

#include <SDL.h>
#include <errno.h>

#include "runtime/desktop/options.h"
#include "runtime/desktop/play.h"
#include "runtime/desktop/save-folder.h"
#include "runtime/shell/bundle.h"
#include "runtime/shell/language.h"
#include "runtime/shell/warning.h"
#include "runtime/system/system.h"

typedef struct {
  const char *program; /* As it was typed. */
  char *path;          /* Of the file that holds the bundle. */
  uint8_t *bytes;
  JwOptions options;
  JwBundle bundle;
  JwSaveFolder saves;
  JwPack *pack;
  JwGame *game;
  int read_errno; /* If there are no bytes. */
  bool has_bundle;
  char fault[1024];
} Standalone;

static const char *base_name(const char *path) {
  for (const char *separator; (separator = strpbrk(path, "/\\"));)
    path = separator + 1;
  return path;
}

static uint8_t *read_whole(const char *path, size_t *size) {
  FILE *file = path ? jw_system_open(path) : NULL;
  if (!file)
    return NULL;
  long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  uint8_t *bytes = length < 0 ? NULL : malloc((size_t)length + 1);
  rewind(file);
  *size = bytes ? fread(bytes, 1, (size_t)length, file) : 0;
  fclose(file);
  return bytes;
}

/* It is not constant, or the compiler would act on what it holds before the exporter fills it. */
char jw_first_words[JW_LANGUAGE_ROOM] = "\0" JW_LANGUAGE_MARK;

static void read_bundle(Standalone *self) {
  size_t size = 0;
  self->path = jw_system_bundle_path();
  self->bytes = read_whole(self->path, &size);
  self->read_errno = errno;
  self->has_bundle = self->bytes && jw_bundle_find(&self->bundle, self->bytes, size);
  if (self->has_bundle)
    jw_language_use_table((const char *)self->bundle.parts[JW_PART_LANGUAGE],
                          self->bundle.sizes[JW_PART_LANGUAGE]);
  else
    jw_language_use_table(jw_first_words, sizeof jw_first_words);
}

static bool check_bundle(Standalone *self) {
  if (!self->bytes)
    snprintf(
        self->fault, sizeof self->fault,
        jw_translate(
            "The game's data, %s, cannot be read (%s). If the game came in a zip, unpack all of "
            "it and keep its files together, under their own names."),
        base_name(self->path ? self->path : self->program), strerror(self->read_errno));
  else if (!self->has_bundle)
    SDL_strlcpy(self->fault, jw_translate(JW_PACK_DAMAGED), sizeof self->fault);
  return !*self->fault;
}

static void print_warning(const JwWarning *warning, void *program) {
  fprintf(stderr, jw_translate("%s: warning: %s\n"), (const char *)program,
          jw_warning_text(warning).text);
}

static bool start_game(Standalone *self, JwCallFinder *find_call, const JwStorage *storage) {
  if (!check_bundle(self))
    return false;
  const char *fault = JW_PACK_NO_MEMORY;
  self->pack = jw_pack_load(self->bundle.parts[JW_PART_PACK], self->bundle.sizes[JW_PART_PACK],
                            find_call, &fault);
  if (self->pack)
    self->game = jw_game_new(
        self->pack, (JwListener){print_warning, (void *)self->program, .storage = storage});
  if (!self->game)
    SDL_strlcpy(self->fault, jw_translate(fault), sizeof self->fault);
  return self->game != NULL;
}

static void print_usage(const Standalone *self, FILE *out) {
  fprintf(out, jw_translate("Usage: %s [%s]\n"), self->program, JW_SIMULATION_OPTIONS);
}

static JwExit print_help(const Standalone *self) {
  print_usage(self, stdout);
  puts(jw_translate(
      "\nWith no options, plays the game. With --frames, runs it at full speed with no window,\n"
      "and prints a CSV trace.\n"));
  jw_options_print_help();
  printf("  --licences             %s\n",
         jw_translate("Show the licences of the software in this game"));
  return JW_EXIT_DONE;
}

static JwExit print_licences(Standalone *self) {
  if (!check_bundle(self))
    return JW_EXIT_FAULT;
  fwrite(self->bundle.parts[JW_PART_NOTICES], 1, self->bundle.sizes[JW_PART_NOTICES], stdout);
  return JW_EXIT_DONE;
}

static JwExit simulate(Standalone *self, int argc, char **argv, JwCallFinder *find_call) {
  const JwOptions *options = &self->options;
  if (!jw_options_parse(&self->options, false, argc, argv)) {
    print_usage(self, stderr);
    return JW_EXIT_USAGE;
  }
  if (options->help)
    return print_help(self);
  if (!start_game(self, find_call, NULL))
    return JW_EXIT_FAULT;
  const char *screenshot = options->simulation.screenshot;
  if (screenshot && jw_system_is_same_file(self->path, screenshot)) {
    fprintf(stderr, jw_translate("Writing to “%s” would replace the game. Choose another name.\n"),
            screenshot);
    print_usage(self, stderr);
    return JW_EXIT_USAGE;
  }
  return jw_simulate(self->game, &options->simulation);
}

/* Someone who starts a game with a click has no terminal. SDL's box on X11 neither wraps its text
 * nor always knows curly quotes, so the messages have none and get a line for each sentence. */
static void show_fault(char *fault) {
  fflush(stderr);
  for (char *stop = fault; (stop = strstr(stop, ". ")); stop++)
    stop[1] = '\n';
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, jw_translate("The game cannot start"), fault,
                           NULL);
}

static bool asks_for_licences(int argc, char **argv) {
  return argc == 2 && (strcmp(argv[1], "--licences") == 0 || strcmp(argv[1], "--licenses") == 0);
}

JwExit jw_standalone_run(int argc, char **argv, JwCallFinder *find_call) {
  jw_system_start();
  Standalone self = {.program = argc > 0 ? base_name(argv[0]) : "game"};
  JwExit status = JW_EXIT_FAULT;
  read_bundle(&self);
  if (asks_for_licences(argc, argv))
    status = print_licences(&self);
  else if (argc > 1)
    status = simulate(&self, argc, argv, find_call);
  else if (start_game(&self, find_call, jw_save_folder_open(&self.saves)) &&
           jw_play(self.game, self.bundle.parts[JW_PART_ICON], NULL))
    status = JW_EXIT_DONE;

  if (*self.fault)
    fprintf(stderr, "%s: %s\n", self.program, self.fault);
  if (*self.fault && argc <= 1)
    show_fault(self.fault);
  jw_game_free(self.game);
  jw_save_folder_close(&self.saves);
  jw_pack_free(self.pack);
  jw_options_clear(&self.options);
  free(self.bytes);
  free(self.path);
  return status;
}
