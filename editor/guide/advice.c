/* Putting advice into words, and leading the maker about the window. */
#include "editor/guide/steps.h"

void jw_advice_clear(JwAdvice *advice) {
  g_free(advice->ask);
  g_free(advice->fault);
  *advice = (JwAdvice){0};
}

bool jw_guide_targets_equal(const JwGuideTarget *one, const JwGuideTarget *other) {
  return one->kind == other->kind && one->name == other->name && one->id == other->id &&
         jw_rect_holds(one->rect, other->rect) && jw_rect_holds(other->rect, one->rect);
}

bool jw_advice_equal(const JwAdvice *one, const JwAdvice *other) {
  return g_strcmp0(one->ask, other->ask) == 0 && g_strcmp0(one->fault, other->fault) == 0 &&
         jw_guide_targets_equal(&one->at, &other->at) &&
         jw_guide_targets_equal(&one->to, &other->to);
}

void jw_ask(JwAdvice *advice, JwGuideTarget at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_free(advice->ask);
  advice->ask = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  advice->at = at;
}

void jw_fault(JwAdvice *advice, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_free(advice->fault);
  advice->fault = g_strdup_vprintf(format, arguments);
  va_end(arguments);
}

JwGuideTarget jw_control(const char *name) {
  return (JwGuideTarget){JW_TARGET_CONTROL, g_intern_string(name)};
}

JwGuideTarget jw_asset_target(const JwAsset *asset) {
  return (JwGuideTarget){JW_TARGET_ASSET, g_intern_string(asset->name), asset->id};
}

const char *jw_heading_of(JwAssetKind kind) {
  return _(jw_asset_form(kind)->plural);
}

void jw_ask_to_click(JwAdvice *advice, const JwSituation *where, JwGuideTarget at,
                     const char *words) {
  jw_ask(advice, at,
         where->uses_keys ? _("Press <b>Space</b> to choose <b>%s</b>.") : _("Click <b>%s</b>."),
         words);
  if (g_str_has_suffix(advice->ask, "…</b>."))
    advice->ask[strlen(advice->ask) - 1] = '\0';
}

void jw_ask_to_type(JwAdvice *advice, JwGuideTarget at, const char *text) {
  jw_ask(advice, at, _("Type “<b>%s</b>”, and press Enter."), text);
}

bool jw_offer_to_drag(JwAdvice *advice, const JwSituation *where) {
  if (where->uses_keys)
    jw_ask(advice, (JwGuideTarget){JW_TARGET_BUTTON},
           _("Press <b>Alt+D</b> to have this done for you, as it takes a mouse."));
  return where->uses_keys;
}

bool jw_lead_out_of_popups(JwAdvice *advice, const JwSituation *where) {
  if (where->has_popover || where->has_dialog)
    jw_ask(advice, (JwGuideTarget){0},
           where->has_dialog ? _("Press <b>Escape</b> to close the other window.")
                             : _("Press <b>Escape</b> to close this list."));
  return where->has_popover || where->has_dialog;
}

bool jw_lead_to_tab(JwAdvice *advice, const JwSituation *where, JwTab tab) {
  if (jw_lead_out_of_popups(advice, where))
    return true;
  if (where->tab == tab)
    return false;
  const char *title = tab == JW_TAB_ROOM ? where->room_tab_title : _("Logic");
  JwGuideTarget at = {JW_TARGET_TAB, g_intern_string(title), (int)tab};
  if (where->uses_keys)
    jw_ask(advice, at, _("Press <b>Alt+%d</b> for the <b>%s</b> tab."), tab + 1, title);
  else
    jw_ask(advice, at, _("Click the <b>%s</b> tab."), title);
  return true;
}

bool jw_lead_to_row(JwAdvice *advice, const JwSituation *where, const JwAsset *asset) {
  g_autofree char *unfold = g_strdup_printf(_("Show %s"), jw_heading_of(asset->kind));
  if (!jw_control_is(where, unfold, JW_CONTROL_SHOWS))
    return false;
  if (where->uses_keys)
    jw_ask_to_click(advice, where, jw_control(unfold), unfold);
  else
    jw_ask(advice, jw_control(unfold), _("Click the arrow beside <b>%s</b>."),
           jw_heading_of(asset->kind));
  return true;
}

void jw_ask_to_pick(JwAdvice *advice, const JwSituation *where, const JwAsset *asset) {
  if (jw_lead_to_row(advice, where, asset))
    return;
  if (where->uses_keys)
    jw_ask_to_click(advice, where, jw_asset_target(asset), asset->name);
  else
    jw_ask(advice, jw_asset_target(asset), _("Click <b>%s</b> in the list on the left."),
           asset->name);
}

bool jw_lead_to_page(JwAdvice *advice, const JwSituation *where, const JwAsset *asset) {
  if (jw_lead_out_of_popups(advice, where))
    return true;
  /* Picking one turns to the first tab by itself, unless its logic can show. */
  bool is_chosen = where->chosen == asset->id && where->object == JW_NO_ID;
  if ((is_chosen || where->tab == JW_TAB_LOGIC) && jw_lead_to_tab(advice, where, JW_TAB_ROOM))
    return true;
  if (!is_chosen)
    jw_ask_to_pick(advice, where, asset);
  return !is_chosen;
}

bool jw_lead_to_logic(JwAdvice *advice, const JwSituation *where, const JwAsset *asset) {
  if (jw_lead_to_tab(advice, where, JW_TAB_LOGIC))
    return true;
  if (where->logic != asset->id)
    jw_ask_to_pick(advice, where, asset);
  return where->logic != asset->id;
}

bool jw_lead_to_room(JwAdvice *advice, const JwSituation *where, const JwProject *project,
                     const JwAsset *room) {
  const JwAsset *chosen = jw_project_asset(project, where->chosen);
  bool is_staged =
      where->painted == room->id && !where->is_at_bench && chosen &&
      (chosen == room || chosen->kind == JW_ASSET_TILE || chosen->kind == JW_ASSET_TYPE);
  return is_staged ? jw_lead_to_tab(advice, where, JW_TAB_ROOM)
                   : jw_lead_to_page(advice, where, room);
}

bool jw_lead_to_tool(JwAdvice *advice, const JwSituation *where, const char *tool) {
  if (jw_control_is(where, tool, JW_CONTROL_IS_ON))
    return false;
  jw_ask(advice, jw_control(tool), _("Click the <b>%s</b> tool."), tool);
  return true;
}
