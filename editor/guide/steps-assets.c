/* Steps that add an asset, or set something on its page. */
#include "editor/guide/steps.h"
#include "editor/level/instruments.h"
#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/names.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"
#include "editor/project/translate.h"
#include "editor/project/tree.h"
#include "editor/start/starter.h"

static const JwAsset *subject(const JwProgress *progress) {
  return progress->cast.assets[progress->step->part];
}

/* A new asset is called after its kind, perhaps with a number. */
static bool has_own_name(const JwAsset *asset) {
  const char *kind = _(jw_asset_form(asset->kind)->label);
  if (!g_str_has_prefix(asset->name, kind))
    return true;
  const char *rest = asset->name + strlen(kind);
  return rest[strspn(rest, " 0123456789")] != '\0';
}

static bool asset_is_met(const JwProgress *progress, const JwLessonStep *step) {
  return progress->cast.assets[step->part] && has_own_name(progress->cast.assets[step->part]);
}

static bool is_taken(const char *name, gconstpointer data) {
  const JwProgress *progress = data;
  return jw_project_find(progress->project, JW_CAST_FORMS[progress->step->part].kind, name);
}

static char *name_to_suggest(const JwProgress *progress) {
  return jw_name_unique(_(JW_CAST_FORMS[progress->step->part].name), " ", is_taken, progress);
}

static void advise_adding(JwAssetKind kind, const JwSituation *where, JwAdvice *advice) {
  const char *noun = _(jw_asset_form(kind)->label);
  g_autofree char *plus = g_strdup_printf(_("Add %s"), noun);
  g_autofree char *offer = g_strdup_printf(_("New %s"), noun);
  if (jw_control_is(where, offer, JW_CONTROL_SHOWS))
    jw_ask_to_click(advice, where, jw_control(offer), noun);
  else if (jw_lead_out_of_popups(advice, where))
    return;
  else if (kind == JW_ASSET_SCREEN)
    jw_ask_to_click(advice, where, jw_control(_("Add…")), _("Add…"));
  else if (where->uses_keys)
    jw_ask_to_click(advice, where, jw_control(plus), plus);
  else
    jw_ask(advice, jw_control(plus), _("Click <b>+</b> beside <b>%s</b>."), jw_heading_of(kind));
}

static void advise_asset(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  const JwAsset *asset = subject(progress);
  g_autofree char *name = name_to_suggest(progress);
  if (!asset)
    advise_adding(JW_CAST_FORMS[progress->step->part].kind, where, advice);
  else if (where->chosen == asset->id && jw_control_is(where, _("New Name"), JW_CONTROL_HAS_FOCUS))
    jw_ask_to_type(advice, jw_control(_("New Name")), name);
  else if (jw_lead_to_page(advice, where, asset))
    return;
  else if (jw_control_is(where, "#name", JW_CONTROL_HAS_FOCUS))
    jw_ask(advice, jw_control("#name"),
           _("Type “<b>%s</b>” in place of what is there, and press Enter."), name);
  else
    jw_ask(advice, jw_control("#name"), _("Click the <b>Name</b> box."));
}

static JwSight add_asset(const JwProgress *progress, JwProject *draft) {
  int id = subject(progress)
               ? subject(progress)->id
               : jw_project_add_asset(draft, JW_CAST_FORMS[progress->step->part].kind);
  g_autofree char *name = name_to_suggest(progress);
  g_free(jw_project_rename(draft, id, name));
  return (JwSight){id, false, JW_NO_ID};
}

const JwStepKind jw_step_asset = {asset_is_met, advise_asset, add_asset};

static bool has_look(const JwProgress *progress, const JwLessonStep *step) {
  const JwAsset *asset = progress->cast.assets[step->part];
  return asset->picture || jw_asset_sprite(progress->project, asset);
}

static void advise_look(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  const char *name = jw_name_translation(progress->step->name);
  if (where->has_dialog && where->chosen == subject(progress)->id &&
      jw_control_is(where, name, JW_CONTROL_SHOWS))
    jw_ask(advice, jw_control(name),
           where->uses_keys ? _("Press <b>Space</b> to choose <b>%s</b>.")
                            : _("Click <b>%s</b>, or another that you like better."),
           name);
  else if (!jw_lead_to_page(advice, where, subject(progress)))
    jw_ask(advice, jw_control("#starter"),
           where->uses_keys ? _("Press <b>Space</b> to pick a picture.")
                            : _("Click the <b>star</b>, to pick a picture."));
}

static JwSight give_look(const JwProgress *progress, JwProject *draft) {
  g_autoptr(JwProject) set = jw_starter_open();
  JwAssetKind kind = subject(progress)->kind == JW_ASSET_TILE ? JW_ASSET_TILE : JW_ASSET_SPRITE;
  const char *english = progress->step->name, *name = jw_name_translation(english);
  jw_starter_dress(draft, subject(progress)->id, jw_project_find(set, kind, name) ? name : english);
  return jw_sight_of(subject(progress));
}

const JwStepKind jw_step_look = {has_look, advise_look, give_look};

static bool is_top_only(const JwProgress *progress, const JwLessonStep *step) {
  return ((const JwTile *)progress->cast.assets[JW_CAST_TILE])->faces == JW_FACE_TOP;
}

static void advise_top_only(const JwProgress *progress, const JwSituation *where,
                            JwAdvice *advice) {
  if (!jw_lead_to_page(advice, where, progress->cast.assets[JW_CAST_TILE]))
    jw_ask_to_click(advice, where, jw_control(_("Top Only")), _("Top Only"));
}

static JwSight make_top_only(const JwProgress *progress, JwProject *draft) {
  const JwAsset *tile = progress->cast.assets[JW_CAST_TILE];
  jw_project_edit_tile(draft, tile->id)->faces = JW_FACE_TOP;
  return jw_sight_of(tile);
}

const JwStepKind jw_step_top_only = {is_top_only, advise_top_only, make_top_only};

static bool has_behaviour(const JwProgress *progress, const JwLessonStep *step) {
  return jw_type_use((const JwObjectType *)progress->cast.assets[step->part], step->name);
}

static void advise_behaviour(const JwProgress *progress, const JwSituation *where,
                             JwAdvice *advice) {
  const char *name = jw_name_words(JW_NAMES_BEHAVIOUR, progress->step->name);
  if (where->has_popover && where->chosen == subject(progress)->id &&
      jw_control_is(where, name, JW_CONTROL_SHOWS))
    jw_ask_to_click(advice, where, jw_control(name), name);
  else if (jw_lead_to_page(advice, where, subject(progress)))
    return;
  else if (where->uses_keys)
    jw_ask_to_click(advice, where, jw_control(_("Attach Behaviour")), _("Attach Behaviour"));
  else
    jw_ask(advice, jw_control(_("Attach Behaviour")), _("Click <b>+</b> beside <b>%s</b>."),
           _("Behaviours"));
}

static JwSight attach_behaviour(const JwProgress *progress, JwProject *draft) {
  g_free(jw_project_add_use(draft, subject(progress)->id, progress->step->name));
  return jw_sight_of(subject(progress));
}

const JwStepKind jw_step_behaviour = {has_behaviour, advise_behaviour, attach_behaviour};

static const JwInstrumentPreset *preset_of(const JwLessonStep *step) {
  const JwInstrumentPreset *preset = JW_INSTRUMENT_PRESETS;
  while (g_strcmp0(preset->variable, step->name) != 0)
    preset++;
  return preset;
}

/* The maker may have renamed the variable, and a bar follows whichever the player's Health has. */
static bool has_instrument(const JwProgress *progress, const JwLessonStep *step) {
  const char *const *kind = preset_of(step)->settings;
  JW_EACH_POINTER (const JwPart, part, progress->cast.assets[JW_CAST_SCREEN]->part->children) {
    const char *variable = jw_part_get(part, "variable");
    if (variable &&
        (g_str_equal(variable, step->name) || g_strcmp0(jw_part_get(part, kind[0]), kind[1]) == 0))
      return true;
  }
  return false;
}

static void advise_instrument(const JwProgress *progress, const JwSituation *where,
                              JwAdvice *advice) {
  const char *label = _(preset_of(progress->step)->label);
  g_autofree char *button = g_strdup_printf(_("Add %s"), label);
  if (!jw_lead_to_page(advice, where, progress->cast.assets[JW_CAST_SCREEN]))
    jw_ask_to_click(advice, where, jw_control(button), label);
}

/* One under another, down the left. */
static JwSight add_instrument(const JwProgress *progress, JwProject *draft) {
  enum { LINE = 12 };
  const JwAsset *screen = progress->cast.assets[JW_CAST_SCREEN];
  JwPoint place = {JW_SCREEN_MARGIN, JW_SCREEN_MARGIN + LINE * screen->part->children->len};
  jw_screen_add_preset(draft, screen->id, preset_of(progress->step), place);
  return jw_sight_of(screen);
}

const JwStepKind jw_step_instrument = {has_instrument, advise_instrument, add_instrument};

static const JwPlacedObject *hero(const JwProgress *progress) {
  return jw_cast_placed(&progress->cast, JW_CAST_PLAYER);
}

static void advise_switch(const JwProgress *progress, const JwSituation *where, JwAdvice *advice,
                          JwGuideTarget control, const char *label) {
  const JwPlacedObject *object = hero(progress);
  if (jw_lead_to_room(advice, where, progress->project, progress->cast.assets[JW_CAST_ROOM]))
    return;
  if (where->object == object->id && where->uses_keys) {
    jw_ask_to_click(advice, where, control, label);
  } else if (where->object == object->id) {
    jw_ask(advice, control, _("Click the <b>%s</b> switch, to turn it on."), label);
  } else if (!jw_offer_to_drag(advice, where) && !jw_lead_to_tool(advice, where, _("Select"))) {
    JwGuideTarget at = {JW_TARGET_PLANE, g_intern_string(object->name),
                        .rect = jw_box_rect(jw_placed_hitbox(progress->project, object))};
    jw_ask(advice, at, _("Click your player in the room."));
  }
}

static JwSight sight_of_hero(const JwProgress *progress) {
  return (JwSight){progress->cast.assets[JW_CAST_ROOM]->id, false, hero(progress)->id};
}

static bool collides(const JwProgress *progress, const JwLessonStep *step) {
  return hero(progress)->collides_with_tiles;
}

static void advise_collides(const JwProgress *progress, const JwSituation *where,
                            JwAdvice *advice) {
  advise_switch(progress, where, advice, jw_control("#collides"), _("Collide with tiles"));
}

static JwSight make_collide(const JwProgress *progress, JwProject *draft) {
  JwSight sight = sight_of_hero(progress);
  jw_room_object(jw_project_edit_room(draft, sight.asset), sight.item)->collides_with_tiles = true;
  return sight;
}

const JwStepKind jw_step_collides = {collides, advise_collides, make_collide};

static bool is_player(const JwProgress *progress, const JwLessonStep *step) {
  return jw_part_word(hero(progress)->part, "player");
}

static void advise_player(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  advise_switch(progress, where, advice, jw_control(_("Player")), _("Player"));
}

static JwSight make_player(const JwProgress *progress, JwProject *draft) {
  jw_part_set_word(jw_project_edit_part(draft, hero(progress)->id), "player", true);
  return sight_of_hero(progress);
}

const JwStepKind jw_step_player = {is_player, advise_player, make_player};
