#include "editor/export/packing.h"

#include "editor/project/song.h"
#include "editor/project/value-text.h"

void jw_put_text(GString *out, const char *text) {
  jw_put_u32(out, (guint32)strlen(text));
  g_string_append(out, text);
}

void jw_put_blob(GString *out, GBytes *bytes) {
  jw_put_u32(out, bytes ? (guint32)g_bytes_get_size(bytes) : 0);
  if (bytes)
    jw_append_bytes(out, bytes);
}

/* Texts and then lists, each after their count. */
void jw_put_store(GString *out, const JwStore *store) {
  for (int wants_lists = 0; wants_lists <= 1; wants_lists++) {
    gsize count_at = out->len;
    guint32 count = 0, at = 0;
    jw_put_u32(out, 0);
    for (JwValue value; (value = jw_store_next(store, &at));) {
      JwText text = wants_lists ? (JwText){0} : jw_store_text(store, value);
      JwList list = wants_lists ? jw_store_list(store, value) : (JwList){0};
      if (!text.size && !list.count)
        continue;
      count++;
      jw_put_u32(out, text.size + list.count);
      g_string_append_len(out, text.bytes, text.size);
      for (guint32 i = 0; i < list.count; i++)
        jw_put_number(out, list.items[i]);
    }
    jw_set_whole_at(out->str + count_at, count, 4);
  }
}

JwValue jw_pack_text(const JwPacking *packing, const char *text) {
  return text ? jw_store_add_text(packing->store, text, strlen(text)) : 0;
}

static JwValue pack_item(const JwPacking *packing, JwValueType type, const char *text) {
  if (type > JW_VALUE_TRUTH)
    return jw_pack_text(packing, text);
  JwVariable read = {.type = type};
  g_free(jw_variable_read(&read, text ? text : ""));
  return read.value;
}

/* Takes the items. */
static JwValue pack_list(const JwPacking *packing, JwValueType item_type, GStrv items) {
  guint count = g_strv_length(items);
  g_autofree JwValue *values = g_new(JwValue, count);
  for (guint i = 0; i < count; i++)
    values[i] = pack_item(packing, item_type, items[i]);
  g_strfreev(items);
  return count ? jw_store_add_list(packing->store, values, count) : 0;
}

JwValue jw_pack_value(const JwPacking *packing, JwValueType type, const char *text) {
  return type & JW_LIST_OF ? pack_list(packing, jw_item_type(type), jw_value_items(type, text))
                           : pack_item(packing, type, text);
}

static JwValue pack_setting(const JwPacking *packing, const JwPart *part,
                            const JwSetting *setting) {
  const char *text = part->texts[setting - part->form->settings];
  bool is_set = text && jw_part_applies(part, setting);
  if (jw_setting_is_word(setting))
    return is_set ? jw_part_word(part, setting->attribute) : setting->shape.fallback;
  text = is_set ? text : setting->text;
  JwSettingKind kind = setting->shape.kind;
  if (!text || kind == JW_SETTING_TEXT || kind == JW_SETTING_NAME)
    return jw_pack_text(packing, text);
  return pack_list(packing, kind == JW_SETTING_NAMES ? JW_VALUE_TEXT : JW_VALUE_NUMBER,
                   jw_setting_items(setting, text));
}

/* Stretching is done in whole numbers, so that every machine packs the same pixels. */
static void put_look(GString *out, JwPartLook look) {
  jw_put_u32(out, look.colour);
  GdkPixbuf *pixels = jw_picture_pixels(look.picture);
  int from_width = pixels ? gdk_pixbuf_get_width(pixels) : 0;
  int from_height = pixels ? gdk_pixbuf_get_height(pixels) : 0;
  int width = pixels && look.side ? look.side : from_width;
  int height = pixels && look.side ? look.side : from_height;
  jw_put_u32(out, (guint32)width);
  jw_put_u32(out, (guint32)height);
  for (int y = 0; y < height; y++) {
    const guint8 *row = gdk_pixbuf_read_pixels(pixels) +
                        (gsize)(y * from_height / height) * (gsize)gdk_pixbuf_get_rowstride(pixels);
    for (int x = 0; x < width; x++) {
      const guint8 *rgba = row + (gsize)(x * from_width / width) * 4;
      jw_put_u32(out, (guint32)rgba[3] << 24 | (guint32)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]));
    }
  }
}

void jw_put_part_alone(const JwPacking *packing, const JwPart *part, const char *name,
                       JwPartLook look) {
  GString *out = packing->out;
  jw_put_u32(out, part->form->kind);
  jw_put_number(out, jw_pack_text(packing, name));
  put_look(out, look);
  /* A sound with no data at all is synthesised, and a damaged one must be silent instead. */
  if (part->data && !part->data->bytes)
    jw_put_text(out, "?");
  else
    jw_put_blob(out, part->data ? part->data->bytes : NULL);
  JW_EACH_SETTING (setting, part->form)
    jw_put_number(out, pack_setting(packing, part, setting));
}

/* NOLINTNEXTLINE(misc-no-recursion): parts nest no deeper than their forms do. */
void jw_put_part(const JwPacking *packing, const JwPart *part, const char *name, JwPartLook look) {
  jw_put_part_alone(packing, part, name, look);
  jw_put_u32(packing->out, part->children->len);
  JW_EACH_POINTER (const JwPart, child, part->children) {
    const JwPart *played =
        child->form->kind == JW_PART_TRACK ? jw_track_as_played(part, child) : jw_part_ref(child);
    jw_put_part(packing, played, child->name, (JwPartLook){0});
    jw_part_unref(played);
  }
}

static void put_code(GString *out, const JwCompiled *program) {
  jw_put_u32(out, program->code->len);
  for (guint i = 0; i < program->code->len; i++) {
    const JwInstruction *instruction = &g_array_index(program->code, JwInstruction, i);
    jw_put_u32(out, instruction->opcode);
    jw_put_u32(out, instruction->a);
    jw_put_u32(out, instruction->b);
    jw_put_u32(out, instruction->c);
    jw_put_u32(out, g_array_index(program->site_of, guint32, i));
  }
  jw_put_u32(out, program->sites->len);
  JW_EACH (const JwSite, site, program->sites) {
    jw_put_u32(out, site->node_id);
    jw_put_text(out, site->label);
    jw_put_text(out, site->graph ? site->graph : "");
    jw_put_u32(out, site->is_behaviour);
    jw_put_u32(out, site->use);
  }
}

void jw_put_program(const JwPacking *packing, const JwCompiled *program) {
  GString *out = packing->out;
  guint32 at = 0;
  for (JwValue value; (value = jw_store_next(&program->store, &at));)
    jw_store_keep(packing->store, &program->store, value);
  jw_put_u32(out, program->register_count);
  jw_put_u32(out, program->kept_register_count);
  jw_put_u32(out, program->memory_count);
  put_code(out, program);
  jw_put_u32(out, program->constants->len);
  JW_EACH (const JwNumber, constant, program->constants)
    jw_put_number(out, *constant);
  jw_put_u32(out, program->calls->len);
  JW_EACH (const JwCall, call, program->calls)
    jw_put_text(out, call->name);
  jw_put_u32(out, program->arguments->len);
  JW_EACH (const JwOperand, argument, program->arguments)
    jw_put_u32(out, *argument);
  for (int event = 0; event < JW_EVENT_COUNT; event++) {
    jw_put_u32(out, program->flows[event]->len);
    JW_EACH (const JwFlow, flow, program->flows[event]) {
      jw_put_u32(out, flow->entry);
      jw_put_u32(out, flow->period);
      jw_put_number(out, flow->filter);
    }
  }
}
