#include "nodes/compiler/reuse/made.h"

#include "nodes/catalogue/catalogue.h"
#include "nodes/compiler/words.h"

enum { LONGEST_PORT_NAME = 200, FIRST_XML_LETTER_PAST_ASCII = 0xC0 };

void jw_made_start(JwDraftType *draft, const JwNodeType *type) {
  *draft = (JwDraftType){.made.type = *type};
  draft->made.type.fields = draft->fields;
  draft->made.type.outputs = draft->outputs;
  for (int i = 0; i < jw_type_field_count(type); i++)
    draft->fields[i] = type->fields[i];
  for (int i = 0; i < jw_type_output_count(type); i++)
    draft->outputs[i] = type->outputs[i];
}

/* "Top Speed" gives "top-speed". Letters of other scripts stay as they are. */
static char *name_from(const char *label) {
  GString *name = g_string_new(NULL);
  bool has_gap = false;
  for (; *label && name->len < LONGEST_PORT_NAME; label = g_utf8_next_char(label)) {
    gunichar letter = g_utf8_get_char(label);
    bool is_kept = letter < FIRST_XML_LETTER_PAST_ASCII
                       ? letter == '_' || g_ascii_isalnum((char)letter)
                       : g_unichar_isalnum(letter) || g_unichar_ismark(letter);
    if (is_kept && has_gap && name->len)
      g_string_append_c(name, '-');
    if (is_kept)
      g_string_append_unichar(name, letter);
    has_gap = !is_kept;
  }
  g_string_ascii_down(name);
  static const char *const taken[] = {"id", "type", "at", "formula", "subgraph", NULL};
  bool starts_well = *name->str == '_' || g_unichar_isalpha(g_utf8_get_char(name->str));
  if (!starts_well || g_strv_contains(taken, name->str) || g_str_has_prefix(name->str, "xml"))
    g_string_prepend(name, name->len ? "port-" : "port");
  return g_string_free(name, FALSE);
}

static const char *free_name(const JwNodeType *type, const char *label,
                             int (*find)(const JwNodeType *, const char *)) {
  g_autofree char *plain = name_from(label), *name = g_strdup(plain);
  for (int count = 2; find(type, name) >= 0; count++) {
    g_free(name);
    name = g_strdup_printf("%s-%d", plain, count);
  }
  return jw_words_intern(name);
}

int jw_made_add_field(JwDraftType *draft, JwField field) {
  int index = jw_type_field_count(&draft->made.type);
  g_assert(index < JW_MAX_ARGUMENTS);
  if (!field.name)
    field.name = free_name(&draft->made.type, field.label, jw_type_find_field);
  draft->fields[index] = field;
  return index;
}

int jw_made_add_output(JwDraftType *draft, JwOutput output) {
  int index = jw_type_output_count(&draft->made.type);
  g_assert(index < JW_MAX_ARGUMENTS);
  if (!output.name)
    output.name = free_name(&draft->made.type, output.label, jw_type_find_output);
  draft->outputs[index] = output;
  return index;
}

static void sign_number(GByteArray *signature, gint64 number) {
  g_byte_array_append(signature, (const guint8 *)&number, sizeof number);
}

/* Also makes the text last. */
static void sign_text(GByteArray *signature, const char **text) {
  *text = jw_words_intern(*text);
  sign_number(signature, (gint64)(gintptr)*text);
}

/* All that can differ between two types of one name. */
static GBytes *sign(JwDraftType *draft) {
  JwMadeType *made = &draft->made;
  GByteArray *signature = g_byte_array_new();
  sign_text(signature, &made->type.name);
  sign_text(signature, &made->type.label);
  sign_text(signature, &made->type.help);
  sign_number(signature, made->type.role);
  sign_number(signature, made->asset);
  for (JwField *field = draft->fields; field->name; field++) {
    const char **texts[] = {&field->name, &field->label, &field->help, &field->when_unset,
                            &field->text};
    const gint64 numbers[] = {field->kind,      field->fallback,
                              field->type,      field->names,
                              field->is_colour, made->field_nodes[field - draft->fields]};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
      sign_text(signature, texts[i]);
    g_byte_array_append(signature, (const guint8 *)numbers, sizeof numbers);
  }
  sign_number(signature, 0);
  for (JwOutput *output = draft->outputs; output->name; output++) {
    sign_text(signature, &output->name);
    sign_text(signature, &output->label);
    sign_text(signature, &output->help);
    sign_number(signature, output->is_flow ? -1 : (gint64)output->type);
    sign_number(signature, made->output_nodes[output - draft->outputs]);
  }
  return g_byte_array_free_to_bytes(signature);
}

const JwNodeType *jw_made_finish(const JwDraftType *draft) {
  static GMutex mutex;
  static GHashTable *types;
  JwDraftType copy = *draft;
  g_autoptr(GBytes) signature = sign(&copy);
  g_mutex_lock(&mutex);
  if (!types)
    types = g_hash_table_new(g_bytes_hash, g_bytes_equal);
  JwMadeType *made = g_hash_table_lookup(types, signature);
  if (!made) {
    made = g_memdup2(&copy.made, sizeof copy.made);
    made->type.fields =
        g_memdup2(copy.fields, (jw_type_field_count(&draft->made.type) + 1) * sizeof(JwField));
    made->type.outputs =
        g_memdup2(copy.outputs, (jw_type_output_count(&draft->made.type) + 1) * sizeof(JwOutput));
    g_hash_table_insert(types, g_steal_pointer(&signature), made);
  }
  g_mutex_unlock(&mutex);
  return &made->type;
}
