#include "editor/help/props.h"

#include "editor/drawing/layout.h"
#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/clipping.h"
#include "editor/project/mentions.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"
#include "editor/project/scope.h"
#include "editor/project/variables.h"

typedef struct {
  JwProject *project;
  const JwProject *file;
  GPtrArray *brought;
  GHashTable *users; /* The ids of the file's assets whose mentions count. */
  int room;          /* The game's, where things are placed. */
  JwNumber x, y;
} Move;

static const JwRoom *stage_of(const Move *move) {
  return move->file->assets[JW_ASSET_ROOM]->pdata[0];
}

static const JwAsset *playing_screen(const JwProject *project) {
  JW_EACH_POINTER (const JwAsset, screen, project->assets[JW_ASSET_SCREEN])
    if (!jw_part_word(screen->part, "game-window") && !jw_part_get(screen->part, "over"))
      return screen;
  return NULL;
}

static bool game_has(const Move *move, JwNames kind, const char *name) {
  g_autoptr(JwProjectScope) scope = jw_project_scope_new(move->project);
  return jw_project_scope_has(scope, kind, name);
}

static const JwAsset *namesake_of(const Move *move, const JwAsset *prop) {
  JW_EACH_POINTER (const JwAsset, own, move->project->assets[prop->kind])
    if (!(prop->kind == JW_ASSET_ACTION ? g_ascii_strcasecmp : strcmp)(own->name, prop->name))
      return own;
  return NULL;
}

static JwAsset *add_copy(const Move *move, const JwAsset *prop) {
  JwAsset *copy = jw_asset_copy(prop);
  jw_asset_renew_ids(copy);
  copy->line = 0;
  if (copy->logic)
    jw_layout_graph(copy->logic);
  g_ptr_array_add(move->project->assets[copy->kind], copy);
  g_hash_table_add(move->users, GINT_TO_POINTER(prop->id));
  g_ptr_array_add(move->brought, g_strdup(copy->name));
  return copy;
}

/* Gives the tile's number in the game. */
static int bring_tile(const Move *move, const JwAsset *prop) {
  if (namesake_of(move, prop))
    return ((const JwTile *)namesake_of(move, prop))->number;
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(move->project);
  JwTile *tile = (JwTile *)add_copy(move, prop);
  for (tile->number = 1; g_hash_table_contains(tiles, GINT_TO_POINTER(tile->number));)
    tile->number++;
  return tile->number;
}

static void bring_tiles_of(const Move *move, JwRoom *grid) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(move->file);
  JW_EACH (JwLayer, layer, grid->layers)
    for (int row = 0; row < grid->rows; row++)
      for (int column = 0; column < grid->columns; column++) {
        int number = jw_cell_tile(jw_layer_get(layer, column, row));
        if (number)
          jw_layer_set(
              layer, column, row,
              (JwCell)bring_tile(move, g_hash_table_lookup(tiles, GINT_TO_POINTER(number))));
      }
}

/* Where a place of the stage is in the game's room, along one axis. */
static JwNumber placed(const Move *move, JwNumber offset, bool is_down) {
  const JwRoom *room = jw_project_room(move->project, move->room);
  JwNumber last = ((is_down ? room->rows : room->columns) - 1) * JW_ONE * move->project->tile_size;
  return CLAMP((is_down ? move->y : move->x) + offset, 0, last);
}

static void place_object(const Move *move, const JwPlacedObject *prop, int type) {
  JwPlacedObject object = *prop;
  object.type = type;
  object.x = placed(move, prop->x, false);
  object.y = placed(move, prop->y, true);
  jw_room_add_copy(jw_project_edit_room(move->project, move->room), &object);
}

static void finish_type(const Move *move, const JwAsset *prop, const JwObjectType *copy) {
  JW_EACH (const JwAttachment, use, copy->uses)
    jw_project_complete_use(move->project, use->id);
  JW_EACH (const JwPlacedObject, object, stage_of(move)->objects)
    if (object->type == prop->id)
      place_object(move, object, copy->asset.id);
}

/* It comes bare, and before any other screen, since the first is the one that shows. */
static int bring_playing_screen(const Move *move) {
  const JwAsset *prop = playing_screen(move->file);
  const JwAsset *own = playing_screen(move->project);
  own = own ? own : namesake_of(move, prop);
  if (own)
    return own->id;
  JwAsset *copy = add_copy(move, prop);
  g_hash_table_remove(move->users, GINT_TO_POINTER(prop->id));
  g_ptr_array_set_size(jw_part_own(&copy->part)->children, 0);
  return copy->id;
}

/* Gives the game's. */
static const JwAsset *bring_asset(const Move *move, const JwAsset *prop) {
  if (prop->kind == JW_ASSET_SCREEN)
    bring_playing_screen(move);
  if (prop->kind == JW_ASSET_TILE)
    bring_tile(move, prop);
  if (namesake_of(move, prop))
    return namesake_of(move, prop);
  JwAsset *copy = add_copy(move, prop);
  if (jw_asset_form(prop->kind)->has_cells)
    bring_tiles_of(move, (JwRoom *)copy);
  if (prop->kind == JW_ASSET_TYPE)
    finish_type(move, prop, (const JwObjectType *)copy);
  return namesake_of(move, prop);
}

static void add_variable(const Move *move, int owner, const JwVariable *variable) {
  if (!jw_variables_find(jw_project_asset(move->project, owner)->logic->variables, variable->name))
    jw_variables_add_copy(jw_project_edit_asset(move->project, owner)->logic->variables, variable);
}

static void bring_owner(const Move *move, const JwAsset *prop) {
  int own = bring_asset(move, prop)->id;
  JW_EACH (const JwVariable, variable, prop->logic->variables)
    add_variable(move, own, variable);
}

/* It goes well clear of the others, so that nothing leads there but the example. */
static void bring_location(const Move *move, const JwLocation *prop) {
  int room = bring_asset(move, jw_project_asset(move->file, prop->room))->id;
  gint64 right = 0;
  JW_EACH (const JwLocation, location, move->project->locations)
    right =
        MAX(right, location->x + (gint64)jw_project_room(move->project, location->room)->columns *
                                     move->project->tile_size);
  jw_project_add_location(move->project, room, right + move->project->width, 0);
}

static void shift(const Move *move, JwPart *part) {
  jw_part_set_word(part, "x", placed(move, jw_part_word(part, "x"), false));
  jw_part_set_word(part, "y", placed(move, jw_part_word(part, "y"), true));
}

static JwPart *add_child(const Move *move, int parent, const JwPart *prop) {
  JwPart *holder = jw_project_edit_part(move->project, parent);
  JwPart *blank = jw_part_append(holder, prop->form->kind, prop->name);
  guint index = 0;
  g_ptr_array_find(holder->children, blank, &index);
  const JwPart **slot = jw_part_child_slot(holder, index);
  jw_part_unref(*slot);
  *slot = jw_part_ref(prop);
  jw_part_renew(slot, jw_new_id());
  return jw_part_own(slot);
}

static void bring_place(const Move *move, JwPartKind kind, const char *name) {
  const JwPart *prop = jw_part_child(stage_of(move)->asset.part, kind, name);
  if (!prop || jw_part_child(jw_project_asset(move->project, move->room)->part, kind, name))
    return;
  JwPart *copy = add_child(move, move->room, prop);
  if (kind == JW_PART_MARKER)
    shift(move, copy);
  for (guint i = 0; i < copy->children->len; i++)
    shift(move, jw_part_own(jw_part_child_slot(copy, i)));
  g_ptr_array_add(move->brought, g_strdup(name));
}

static void bring_instrument(const Move *move, const JwPart *prop) {
  if (!prop || game_has(move, JW_NAMES_INSTRUMENT, prop->name))
    return;
  JwPart *copy = add_child(move, bring_playing_screen(move), prop);
  if (jw_part_get(copy, "align"))
    jw_part_set_word(copy, "x", move->project->width / 2);
}

static bool shows(const JwPart *instrument, const char *variable) {
  g_autofree char *braced = g_strdup_printf("{%s}", variable);
  const char *text = jw_part_get(instrument, "text");
  return !g_strcmp0(jw_part_get(instrument, "variable"), variable) ||
         (text && strstr(text, braced));
}

static const JwPart *instrument_for(const JwProject *project, const char *variable) {
  JW_EACH_POINTER (const JwAsset, screen, project->assets[JW_ASSET_SCREEN])
    JW_EACH_POINTER (const JwPart, instrument, screen->part->children)
      if (shows(instrument, variable))
        return instrument;
  return NULL;
}

static bool is_needed(const Move *move, const JwVariable *variable) {
  JW_EACH_ASSET (asset, move->file)
    if (asset->logic && g_hash_table_contains(move->users, GINT_TO_POINTER(asset->id)) &&
        jw_graph_needs_variable(asset->logic, variable->name))
      return true;
  return false;
}

static void bring_variables(const Move *move) {
  JW_EACH (const JwVariable, variable, jw_project_game(move->file)->logic->variables)
    if (is_needed(move, variable)) {
      add_variable(move, jw_project_game(move->project)->id, variable);
      if (!instrument_for(move->project, variable->name))
        bring_instrument(move, instrument_for(move->file, variable->name));
    }
}

static const JwAsset *tile_with(const JwProject *project, const char *tag) {
  JW_EACH_POINTER (const JwAsset, tile, project->assets[JW_ASSET_TILE]) {
    g_autofree char *text = jw_part_text(tile->part, "tags");
    g_auto(GStrv) tags = g_strsplit(text, ", ", -1);
    if (g_strv_contains((const char *const *)tags, tag))
      return tile;
  }
  return NULL;
}

/* The game's own tile of that name may lack it. */
static void bring_tag(const Move *move, const char *tag) {
  const JwAsset *own = bring_asset(move, tile_with(move->file, tag));
  const char *had = jw_part_get(own->part, "tags");
  g_autofree char *tags = g_strjoin(", ", tag, had, NULL);
  if (!tile_with(move->project, tag))
    g_free(jw_part_set(jw_project_edit_part(move->project, own->id), "tags", tags));
}

static void bring_object(const Move *move, const char *name) {
  JW_EACH (const JwPlacedObject, prop, stage_of(move)->objects)
    if (g_str_equal(prop->name, name)) {
      int type = bring_asset(move, jw_project_asset(move->file, prop->type))->id;
      if (!game_has(move, JW_NAMES_OBJECT, name))
        place_object(move, prop, type);
    }
}

static void bring_named(const Move *move, JwNames kind, const char *name) {
  for (int i = 0; i < JW_ASSET_KIND_COUNT; i++)
    if (i != JW_ASSET_BEHAVIOUR && jw_asset_form(i)->names == kind &&
        jw_project_find(move->file, i, name))
      bring_asset(move, jw_project_find(move->file, i, name));
  if (kind == JW_NAMES_OWNER)
    bring_owner(move, jw_project_find_owner(move->file, name));
  else if (kind == JW_NAMES_MARKER || kind == JW_NAMES_PATH)
    bring_place(move, kind == JW_NAMES_PATH ? JW_PART_PATH : JW_PART_MARKER, name);
  else if (kind == JW_NAMES_INSTRUMENT)
    bring_instrument(move,
                     jw_part_child(playing_screen(move->file)->part, JW_PART_INSTRUMENT, name));
  else if (kind == JW_NAMES_TAG && !tile_with(move->project, name))
    bring_tag(move, name);
  else if (kind == JW_NAMES_OBJECT && !game_has(move, kind, name))
    bring_object(move, name);
  else if (kind == JW_NAMES_LOCATION && !game_has(move, kind, name))
    JW_EACH (const JwLocation, prop, move->file->locations)
      if (g_str_equal(prop->name, name))
        bring_location(move, prop);
}

typedef struct {
  int user;
  JwNames kind;
  const char *name;
} Need;

static void note_need(const JwMention *mention, gpointer needs) {
  Need need = {mention->asset ? mention->asset->id : JW_NO_ID, mention->kind,
               jw_words_intern(mention->name)};
  g_array_append_val(needs, need);
}

static void choose_spot(Move *move, int host) {
  const JwProject *project = move->project;
  move->room = jw_project_asset(project, host)->kind == JW_ASSET_ROOM
                   ? host
                   : jw_project_start(project)->room;
  move->x = project->width / 2 * JW_ONE;
  move->y = project->height / 2 * JW_ONE;
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    JW_EACH (const JwPlacedObject, object, room->objects)
      if (object->type == host) {
        /* Props are a tile high, and stand on what it stands on. */
        JwBox box = jw_placed_hitbox(project, object);
        move->room = room->asset.id;
        move->x = object->x;
        move->y = box.y + box.height - move->file->tile_size * JW_ONE;
        return;
      }
}

void jw_props_bring(JwProject *project, JwProject *file, int example, int host,
                    GPtrArray *brought) {
  if (playing_screen(project))
    g_free(jw_project_rename(file, playing_screen(file)->id, playing_screen(project)->name));
  g_autoptr(GHashTable) users = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) needs = jw_array_new(sizeof(Need), NULL);
  Move move = {project, file, brought, users};
  choose_spot(&move, host);
  jw_project_each_mention(file, true, note_need, needs);
  g_hash_table_add(users, GINT_TO_POINTER(example));
  for (guint count = 0; count < g_hash_table_size(users);) {
    count = g_hash_table_size(users);
    JW_EACH (const Need, need, needs)
      if (g_hash_table_contains(users, GINT_TO_POINTER(need->user)))
        bring_named(&move, need->kind, need->name);
  }
  bring_variables(&move);
  jw_project_settle(project);
}
