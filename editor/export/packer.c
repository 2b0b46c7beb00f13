/* Writes in the order that runtime/core/pack.c reads. */
#include "editor/export/packer.h"

#include "editor/export/parts.h"
#include "editor/project/check.h"
#include "editor/project/room.h"
#include "nodes/compiler/compile.h"

typedef struct {
  GString *out;
  const JwProject *project;
  GHashTable *tiles;   /* By number. */
  GHashTable *indexes; /* From an asset's id to its index among its kind. */
} Packer;

static void put_u32(GString *out, guint32 value) {
  jw_append_whole(out, value, 4);
}

static void put_number(GString *out, JwNumber number) {
  jw_append_whole(out, (guint64)number, 8);
}

static void put_text(GString *out, const char *text) {
  put_u32(out, (guint32)strlen(text));
  g_string_append(out, text);
}

static guint index_of(const Packer *packer, int asset) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(packer->indexes, GINT_TO_POINTER(asset)));
}

/* A tile's picture is fitted to the cell here, in whole numbers, so that every machine packs the
 * same pixels. */
static void put_look(const Packer *packer, const JwAsset *asset) {
  put_u32(packer->out, asset->colour);
  GdkPixbuf *pixels = jw_picture_pixels(asset->picture);
  int from_width = pixels ? gdk_pixbuf_get_width(pixels) : 0;
  int from_height = pixels ? gdk_pixbuf_get_height(pixels) : 0;
  bool fitted = pixels && asset->kind == JW_ASSET_TILE;
  int width = fitted ? packer->project->tile_size : from_width;
  int height = fitted ? packer->project->tile_size : from_height;
  put_u32(packer->out, (guint32)width);
  put_u32(packer->out, (guint32)height);
  for (int y = 0; y < height; y++) {
    const guint8 *row = gdk_pixbuf_read_pixels(pixels) +
                        (gsize)(y * from_height / height) * (gsize)gdk_pixbuf_get_rowstride(pixels);
    for (int x = 0; x < width; x++) {
      const guint8 *rgba = row + (gsize)(x * from_width / width) * 4;
      put_u32(packer->out,
              (guint32)rgba[3] << 24 | (guint32)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]));
    }
  }
}

static void put_program(GString *out, const JwCompiled *program) {
  put_u32(out, program->register_count);
  put_u32(out, program->kept_register_count);
  put_u32(out, program->memory_count);
  put_u32(out, program->code->len);
  for (guint i = 0; i < program->code->len; i++) {
    const JwInstruction *instruction = &g_array_index(program->code, JwInstruction, i);
    put_u32(out, instruction->opcode);
    put_u32(out, instruction->a);
    put_u32(out, instruction->b);
    put_u32(out, instruction->c);
    put_u32(out, g_array_index(program->site_of, guint32, i));
  }
  put_u32(out, program->sites->len);
  JW_EACH (const JwSite, site, program->sites) {
    put_u32(out, site->node_id);
    put_text(out, site->label);
  }
  put_u32(out, program->constants->len);
  JW_EACH (const JwNumber, constant, program->constants)
    put_number(out, *constant);
  put_u32(out, program->calls->len);
  JW_EACH (const JwCall, call, program->calls)
    put_text(out, call->name);
  put_u32(out, program->arguments->len);
  JW_EACH (const JwOperand, argument, program->arguments)
    put_u32(out, *argument);
  for (int event = 0; event < JW_EVENT_COUNT; event++) {
    put_u32(out, program->flows[event]->len);
    JW_EACH (const JwFlow, flow, program->flows[event]) {
      put_u32(out, flow->entry);
      put_u32(out, flow->period);
    }
  }
}

static void put_type(const Packer *packer, const JwObjectType *type, const JwCompiled *program) {
  GString *out = packer->out;
  put_text(out, type->asset.name);
  put_look(packer, &type->asset);
  JwBox hitbox = jw_type_hitbox(packer->project, type);
  put_number(out, hitbox.x);
  put_number(out, hitbox.y);
  put_number(out, hitbox.width);
  put_number(out, hitbox.height);
  put_u32(out, type->logic->variables->len);
  JW_EACH (const JwVariable, variable, type->logic->variables)
    put_text(out, variable->name);
  put_program(out, program);
}

static void put_object(const Packer *packer, const JwPlacedObject *object) {
  GString *out = packer->out;
  guint index = index_of(packer, object->type);
  const JwObjectType *type = packer->project->assets[JW_ASSET_TYPE]->pdata[index];
  put_text(out, object->name);
  put_u32(out, object->collides_with_tiles);
  put_u32(out, index);
  put_number(out, object->x);
  put_number(out, object->y);
  g_autoptr(GHashTable) own_values = jw_variables_index(object->values);
  JW_EACH (const JwVariable, variable, type->logic->variables) {
    const JwVariable *own = g_hash_table_lookup(own_values, variable->name);
    put_number(out, (own ? own : variable)->value);
  }
}

static void put_room(const Packer *packer, const JwRoom *room) {
  GString *out = packer->out;
  put_text(out, room->asset.name);
  put_u32(out, (guint32)room->columns);
  put_u32(out, (guint32)room->rows);
  for (int row = 0; row < room->rows; row++)
    for (int column = 0; column < room->columns; column++)
      jw_append_whole(out, jw_room_faces(room, column, row, packer->tiles), 1);
  put_u32(out, room->layers->len);
  JW_EACH (const JwLayer, layer, room->layers)
    for (int row = 0; row < room->rows; row++)
      for (int column = 0; column < room->columns; column++) {
        int number = jw_cell_tile(jw_layer_get(layer, column, row));
        const JwAsset *tile =
            number ? g_hash_table_lookup(packer->tiles, GINT_TO_POINTER(number)) : NULL;
        jw_append_whole(out, tile ? index_of(packer, tile->id) + 1 : 0, 2);
      }
  put_u32(out, room->objects->len);
  JW_EACH (const JwPlacedObject, object, room->objects)
    put_object(packer, object);
}

static void put_game(const Packer *packer, const GPtrArray *programs) {
  const JwProject *project = packer->project;
  GString *out = packer->out;
  put_u32(out, JW_PACK_MAGIC);
  put_u32(out, JW_PACK_VERSION);
  put_text(out, project->title);
  put_u32(out, (guint32)project->width);
  put_u32(out, (guint32)project->height);
  put_u32(out, (guint32)project->fps);
  put_u32(out, (guint32)project->tile_size);
  put_u32(out, project->background);

  put_u32(out, project->assets[JW_ASSET_TILE]->len);
  JW_EACH_POINTER (const JwAsset, tile, project->assets[JW_ASSET_TILE])
    put_look(packer, tile);
  put_u32(out, programs->len);
  for (guint i = 0; i < programs->len; i++)
    put_type(packer, project->assets[JW_ASSET_TYPE]->pdata[i], programs->pdata[i]);
  put_u32(out, project->assets[JW_ASSET_ROOM]->len);
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    put_room(packer, room);

  put_u32(out, project->locations->len);
  JW_EACH (const JwLocation, location, project->locations) {
    put_text(out, location->name);
    put_u32(out, index_of(packer, location->room));
  }
  put_u32(out, project->start);
}

GBytes *jw_pack_write(const JwProject *project, GArray *problems) {
  g_autoptr(GPtrArray) programs = jw_project_compile(project, problems);
  if (!programs)
    return NULL;
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++)
    for (guint i = 0; i < project->assets[kind]->len; i++) {
      const JwAsset *asset = project->assets[kind]->pdata[i];
      g_hash_table_insert(indexes, GINT_TO_POINTER(asset->id), GUINT_TO_POINTER(i));
    }
  Packer packer = {g_string_new(NULL), project, tiles, indexes};
  put_game(&packer, programs);
  return g_string_free_to_bytes(packer.out);
}

JwPack *jw_pack_from_project(const JwProject *project, GArray *problems) {
  g_autoptr(GBytes) bytes = jw_pack_write(project, problems);
  if (!bytes)
    return NULL;
  const char *error = NULL;
  JwPack *pack = jw_pack_load(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                              jw_catalogue_find_call, &error);
  if (!pack)
    jw_problems_add(problems, JW_ERROR, jw_place(0, JW_NO_ID, JW_NO_ID), "%s", error);
  return pack;
}
