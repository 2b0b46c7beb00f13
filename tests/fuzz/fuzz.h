/* A harness for each reader that the project wrote.
 *
 * Whatever the bytes, a reader refuses them with a message, or else gives something that plays. A
 * harness aborts if that or another promise is broken, and the sanitisers see the rest. The same
 * harnesses are driven by libfuzzer.c for long runs, and by seeded.c for short ones. */
#pragma once

#include "editor/export/packer.h"
#include "runtime/core/game.h"
#include "tests/support/expect.h"

/* What mutations draw on. */
typedef struct {
  GRand *random;
  GPtrArray *seeds; /* GBytes, each of which its reader accepts. */
  GPtrArray *documents;
  GHashTable *kin; /* The elements of those documents, by their kind. */
} Stock;

typedef struct {
  const char *name;
  void (*gather)(Stock *stock);
  void (*mutate)(GString *input, Stock *stock);
  /* Gives whether the reader accepted them. A read past their end is one past their allocation. */
  bool (*try_bytes)(const guint8 *bytes, gsize size);
  int short_run; /* How many inputs the seeded test tries. */
} Harness;

extern const Harness SCRIPT_HARNESS, FORMULA_HARNESS, TILED_HARNESS, ASEPRITE_HARNESS, SAVE_HARNESS,
    GAME_HARNESS, PACK_HARNESS;

/* stock.c */

/* All of them, then NULL. */
extern const Harness *const HARNESSES[];

Stock *stock_new(const Harness *harness, GRand *random);
void stock_free(Stock *stock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stock, stock_free)

/* Takes the bytes. */
void stock_add(Stock *stock, GBytes *seed);
void stock_add_text(Stock *stock, const char *text);

/* These take a path below tests/, or a pattern such as "*.tmx" in a folder there. */
char *tests_path(const char *path);
GBytes *tests_file(const char *path);
void stock_add_files(Stock *stock, const char *folder, const char *pattern);

GString *any_seed(Stock *stock);

/* mutate.c. Each makes one change. */

#define ANY_OF(stock, table) ((table)[any_below(stock, G_N_ELEMENTS(table))])

/* 0 if `count` is. */
gsize any_below(Stock *stock, gsize count);

/* A number at the edge of some range, or a text that is nearly one. */
const char *any_number(Stock *stock);

void mutate_text(GString *text, Stock *stock);

/* For little-endian whole numbers and JwNumbers. It seldom changes the size. */
void mutate_binary(GString *bytes, Stock *stock);

/* mutate-xml.c */

/* Changes an attribute, an element or its text. Text that is not XML is changed as text. */
void mutate_xml(GString *text, Stock *stock);

/* Shows mutate_xml which attributes, values and children each kind of element can have. */
void stock_learn_xml(Stock *stock, GBytes *xml);
void stock_learn_seeds(Stock *stock);

/* mutate-code.c */

/* Changes one instruction. False if the pack does not load, or has none. */
bool mutate_code(GString *pack, Stock *stock);

/* Changes all of one program. */
void tangle_code(GString *pack, Stock *stock);

/* world.c */

/* seeds/world.jumpwire, which has one of everything but little logic. */
JwProject *world_project(void);

/* The same. It is made once, and lasts. */
const JwPack *world_pack(void);

/* Adds to the first object type a flow that tries the node, on plain values or on `odd` ones. */
void add_flow(JwProject *project, const JwNodeType *type, Stock *stock, bool odd);

/* JwProject. Between them they have every node that add_flow can use without an error. */
GPtrArray *worlds_with_every_node(Stock *stock);

/* trial.c */

void check_message(const char *message);

/* `storage` may be NULL. */
JwGame *start_game(const JwPack *pack, const struct JwStorage *storage);

/* Stops early once the game has done much work, which it may well do within its limits. */
void run_frames(JwGame *game, int count);

void draw_and_mix(JwGame *game);

/* Plays, draws, mixes, saves and loads. Gives whether that was light work. */
bool try_pack(const JwPack *pack);

/* What the packer writes must load. NULL if the game has an error. */
JwPack *checked_pack(const JwProject *project);

/* A project must be saved as a file that opens, and that is then saved just the same. */
void try_saving(const JwProject *project);

/* Both of those, and it plays the pack. Gives whether there was one. */
bool try_project(const JwProject *project);
