#include "editor/drawing/paint.h"

#include <glib/gi18n.h>
#include <math.h>

#include "nodes/compiler/disabled.h"
#include "nodes/compiler/rare.h"

enum { RADIUS = 7, TEXT_SIZE = 13, TEXT_INSET = 12, MARK = 12, MOST_LETTERS = 200 };

static const double DORMANT_ALPHA = 0.42;

const JwGraphColours *jw_graph_colours(bool dark) {
  /* clang-format off */
  static const JwGraphColours light = {
      0xF1F1F4, 0xC9C9D2, 0xFFFFFF, 0xC4C4CE, 0x24242B, 0x6E6E7A, 0xEBEBF0, 0x3D4250, 0x1C71D8,
      0xFFF3BF, 0xD3222A, 0xC27400, {0x139A8C, 0xE8590C, 0xD0309E, 0x6741D9, 0x7A9A01, 0x8A8A96}};
  static const JwGraphColours night = {
      0x1C1C21, 0x393942, 0x303038, 0x4C4C58, 0xF2F2F5, 0xA6A6B3, 0x1F1F25, 0xE6E8EF, 0x78AEED,
      0x4A4220, 0xFF6B66, 0xF8C04A, {0x3FD0BE, 0xFF9A4D, 0xFF85D0, 0xA98EFF, 0xB8DC3C, 0x9A9AA6}};
  /* clang-format on */
  return dark ? &night : &light;
}

guint32 jw_cargo_colour(const JwGraphColours *colours, JwCargo cargo) {
  return cargo.is_flow ? colours->flow : colours->values[jw_item_type(cargo.type)];
}

guint32 jw_link_colour(const JwGraphColours *colours, const JwScene *scene, const JwLink *link) {
  guint32 colour = jw_cargo_colour(colours, jw_scene_link_cargo(scene, link)), faded = 0;
  for (int shift = 0; shift < 24; shift += 8)
    faded |= ((colour >> shift & 255) + 3 * (colours->canvas >> shift & 255)) / 4 << shift;
  return scene->dormant[link->from] || scene->dormant[link->to] ? faded : colour;
}

guint32 jw_node_colour(const JwGraphColours *colours, const JwNode *node) {
  /* In the order of a frame's choices. */
  static const guint32 frames[] = {0x8A8A96, 0xE5484D, 0xF08C1A, 0x30A46C, 0x3E8BEA, 0x9A5CD0};
  if (jw_node_is_frame(node))
    return frames[jw_number_whole(jw_node_number(node, "colour"))];
  if (jw_node_is(node, JW_ROLE_NOTE))
    return colours->note;
  return node->type ? jw_catalogue_category(node->type->category)->colour : 0x6B6B75;
}

typedef struct {
  cairo_t *cr;
  const JwGraphColours *colours;
  const JwScene *scene;
  int index;
  const JwNode *node;
  PangoLayout *layout;
} Painter;

PangoLayout *jw_graph_layout_new(cairo_t *cr) {
  PangoLayout *layout = pango_cairo_create_layout(cr);
  /* Unhinted, so that text takes the same room at every zoom. */
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(pango_layout_get_context(layout), options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static void set_font(const Painter *painter, double size, PangoWeight weight) {
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  pango_font_description_set_family_static(font, JW_GRAPH_FONT_FAMILY);
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_font_description_set_weight(font, weight);
  pango_layout_set_font_description(painter->layout, font);
}

static void paint_text(const Painter *painter, const char *text, JwRect box, PangoAlignment align,
                       guint32 colour) {
  pango_layout_set_text(painter->layout, text, -1);
  pango_layout_set_width(painter->layout, (int)(box.width * PANGO_SCALE));
  pango_layout_set_alignment(painter->layout, align);
  int height = 0;
  pango_layout_get_size(painter->layout, NULL, &height);
  jw_set_colour(painter->cr, colour, 1);
  cairo_move_to(painter->cr, box.x, box.y + (box.height - (double)height / PANGO_SCALE) / 2);
  pango_cairo_show_layout(painter->cr, painter->layout);
  cairo_new_path(painter->cr);
}

static void fill_box(cairo_t *cr, JwRect box, double radius, guint32 colour, double alpha) {
  jw_rounded_rectangle(cr, box.x, box.y, box.width, box.height, radius);
  jw_set_colour(cr, colour, alpha);
  cairo_fill(cr);
}

static JwRect narrowed(JwRect box, double left, double right) {
  return (JwRect){box.x + left, box.y, box.width - left - right, box.height};
}

void jw_port_outline(cairo_t *cr, JwPoint at, JwCargo cargo, double scale) {
  static const JwPoint arrow[] = {{-5.5, -6}, {1, -6}, {7, 0}, {1, 6}, {-5.5, 6}};
  cairo_new_sub_path(cr);
  if (cargo.is_flow) {
    for (size_t i = 0; i < G_N_ELEMENTS(arrow); i++)
      cairo_line_to(cr, at.x + arrow[i].x * scale, at.y + arrow[i].y * scale);
  } else if (cargo.type & JW_LIST_OF) {
    cairo_rectangle(cr, at.x - 5 * scale, at.y - 5 * scale, 10 * scale, 10 * scale);
  } else {
    cairo_arc(cr, at.x, at.y, 5 * scale, 0, 2 * G_PI);
  }
  cairo_close_path(cr);
}

static void paint_port(const Painter *painter, bool is_output, int index, bool wired) {
  cairo_t *cr = painter->cr;
  JwCargo cargo = jw_scene_cargo(painter->scene, (JwPort){painter->index, is_output, index});
  guint32 colour = jw_cargo_colour(painter->colours, cargo);
  jw_port_outline(cr, jw_port_point(painter->node, is_output, index), cargo, 1);
  jw_set_colour(cr, wired ? colour : painter->colours->body, 1);
  cairo_fill_preserve(cr);
  jw_set_colour(cr, colour, 1);
  cairo_set_line_width(cr, 1.8);
  cairo_stroke(cr);
}

/* A colour's swatch or a yes/no's tick, at the left of its box. */
static void paint_mark(const Painter *painter, JwRect box, bool is_tick, JwNumber value) {
  cairo_t *cr = painter->cr;
  const JwGraphColours *colours = painter->colours;
  JwRect mark = {box.x + 3, box.y + 3, MARK, MARK};
  guint32 tick_colour = value ? colours->values[JW_VALUE_TRUTH] : colours->body;
  double radius = is_tick ? 3 : MARK / 2.0;
  fill_box(cr, mark, radius, colours->faint_text, 1);
  fill_box(cr, jw_rect_grown(mark, is_tick && value ? 0 : -1), radius - 1,
           is_tick ? tick_colour : (guint32)jw_number_whole(value), 1);
  if (!is_tick || !value)
    return;
  cairo_move_to(cr, mark.x + 2.5, mark.y + 6);
  cairo_rel_line_to(cr, 2.5, 3);
  cairo_rel_line_to(cr, 4.5, -6);
  jw_set_colour(cr, colours->body, 1);
  cairo_set_line_width(cr, 1.8);
  cairo_stroke(cr);
}

static void paint_value(const Painter *painter, int field) {
  cairo_t *cr = painter->cr;
  JwRect box = jw_value_rect(painter->node, field);
  JwValueStyle style = jw_scene_value_style(painter->scene, painter->index, field);
  bool is_hint = false;
  g_autofree char *text = jw_scene_value_text(painter->scene, painter->index, field, &is_hint);
  if (g_utf8_strlen(text, -1) > MOST_LETTERS)
    *g_utf8_offset_to_pointer(text, MOST_LETTERS) = '\0';
  bool has_list = style >= JW_STYLE_CHOICE;
  bool has_mark = style == JW_STYLE_TICK || (style == JW_STYLE_COLOUR && !is_hint);
  if (style != JW_STYLE_WIRE_ONLY)
    fill_box(cr, box, 4, painter->colours->box, 1);
  if (has_mark)
    paint_mark(painter, box, style == JW_STYLE_TICK,
               jw_scene_value_number(painter->scene, painter->index, field));
  paint_text(painter, g_strdelimit(text, "\n", ' '),
             narrowed(box, has_mark ? MARK + 8 : 6, has_list ? 14 : 3), PANGO_ALIGN_LEFT,
             is_hint ? painter->colours->faint_text : painter->colours->text);
  if (!has_list)
    return;
  cairo_move_to(cr, box.x + box.width - 12, box.y + box.height / 2 - 2);
  cairo_rel_line_to(cr, 7, 0);
  cairo_rel_line_to(cr, -3.5, 4.5);
  jw_set_colour(cr, painter->colours->faint_text, 1);
  cairo_fill(cr);
}

static void paint_rows(const Painter *painter) {
  const JwNodeType *type = painter->node->type;
  const JwLinks *links = painter->scene->links;
  set_font(painter, TEXT_SIZE, PANGO_WEIGHT_NORMAL);
  for (int i = 0; i < jw_type_field_count(type); i++) {
    const JwField *field = &type->fields[i];
    if (!jw_node_shows_port(painter->node, false, i))
      continue;
    if (!jw_field_is_unlabelled(type, i))
      paint_text(painter, _(field->label), jw_label_rect(painter->node, false, i), PANGO_ALIGN_LEFT,
                 painter->colours->text);
    if (jw_scene_shows_value(painter->scene, painter->index, i))
      paint_value(painter, i);
    if (jw_field_takes_wire(field))
      paint_port(painter, false, i, jw_links_input(links, painter->index, i));
  }
  for (int i = 0; i < jw_type_output_count(type); i++) {
    if (!jw_node_shows_port(painter->node, true, i))
      continue;
    paint_text(painter, _(type->outputs[i].label), jw_label_rect(painter->node, true, i),
               PANGO_ALIGN_RIGHT, painter->colours->text);
    paint_port(painter, true, i, jw_links_output(links, painter->index, i));
  }
}

static void paint_fold_arrow(const Painter *painter) {
  JwRect row = jw_row_rect(painter->node, jw_fold_row(painter->node));
  double rise = jw_node_is_unfolded(painter->node) ? -5 : 5;
  cairo_move_to(painter->cr, row.x + row.width / 2 - 6, row.y + (row.height - rise) / 2);
  cairo_rel_line_to(painter->cr, 6, rise);
  cairo_rel_line_to(painter->cr, 6, -rise);
  jw_set_colour(painter->cr, painter->colours->faint_text, 1);
  cairo_set_line_width(painter->cr, 1.8);
  cairo_stroke(painter->cr);
}

/* A dot on its wire. An end with no wire shows its port. */
static void paint_point(const Painter *painter, JwRect rect) {
  JwCargo cargo = jw_scene_cargo(painter->scene, (JwPort){painter->index, true, 0});
  guint32 colour = jw_cargo_colour(painter->colours, cargo);
  double thickness = cargo.is_flow ? 4 : 2;
  fill_box(painter->cr,
           (JwRect){rect.x, rect.y + (rect.height - thickness) / 2, rect.width, thickness}, 0,
           colour, 1);
  fill_box(painter->cr, jw_rect_grown(rect, -3), rect.width / 2 - 3, colour, 1);
  if (!jw_links_input(painter->scene->links, painter->index, 0) ||
      !jw_links_output(painter->scene->links, painter->index, 0))
    fill_box(painter->cr, jw_rect_grown(rect, -5), rect.width / 2 - 5, painter->colours->body, 1);
}

static void paint_title(const Painter *painter) {
  const JwNode *node = painter->node;
  const JwSceneNode *shown = &painter->scene->nodes[painter->index];
  bool is_disabled = jw_node_is_disabled(node), ranked = shown->rank_count > 1 || is_disabled;
  JwRect rank = jw_rank_rect(node), header = {node->x, node->y, shown->rect.width, JW_NODE_HEADER};
  set_font(painter, TEXT_SIZE + 1, PANGO_WEIGHT_BOLD);
  paint_text(painter, node->type ? _(node->type->label) : node->type_name,
             narrowed(header, TEXT_INSET, TEXT_INSET + (ranked ? rank.width : 0)), PANGO_ALIGN_LEFT,
             0xFFFFFF);
  if (!ranked)
    return;
  g_autofree char *text = is_disabled
                              ? g_strdup(_("Disabled"))
                              : g_strdup_printf(_("%d of %d"), shown->rank, shown->rank_count);
  fill_box(painter->cr, rank, rank.height / 2, 0x000000, 0.28);
  set_font(painter, TEXT_SIZE - 2, PANGO_WEIGHT_BOLD);
  paint_text(painter, text, rank, PANGO_ALIGN_CENTER, 0xFFFFFF);
}

static void paint_note_text(const Painter *painter, JwRect rect) {
  bool is_hint = false;
  g_autofree char *text = jw_scene_value_text(painter->scene, painter->index, 0, &is_hint);
  g_autoptr(PangoAttrList) heading = pango_attr_list_new();
  PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
  bold->end_index = strchr(text, '\n') ? (guint)strcspn(text, "\n") : 0;
  pango_attr_list_insert(heading, bold);
  pango_attr_list_insert(heading, pango_attr_line_height_new_absolute(JW_NOTE_LINE * PANGO_SCALE));
  set_font(painter, TEXT_SIZE, PANGO_WEIGHT_NORMAL);
  pango_layout_set_attributes(painter->layout, heading);
  pango_layout_set_wrap(painter->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height(painter->layout, (int)MIN(rect.height, 100000) * PANGO_SCALE);
  paint_text(painter, text, jw_rect_grown(rect, -JW_NOTE_PADDING), PANGO_ALIGN_LEFT,
             is_hint ? painter->colours->faint_text : painter->colours->text);
}

static void paint_problem_mark(const Painter *painter, JwRect rect, const JwProblem *problem) {
  guint32 colour = problem->severity >= JW_ERROR ? painter->colours->error : painter->colours->slip;
  JwRect mark = {rect.x - 9, rect.y - 9, 18, 18};
  fill_box(painter->cr, jw_rect_grown(mark, 2), 11, painter->colours->canvas, 1);
  fill_box(painter->cr, mark, 9, colour, 1);
  set_font(painter, TEXT_SIZE, PANGO_WEIGHT_ULTRABOLD);
  paint_text(painter, "!", mark, PANGO_ALIGN_CENTER, painter->colours->canvas);
}

static void paint_card(cairo_t *cr, const JwGraphColours *colours, const JwNode *node, JwRect rect,
                       bool detailed) {
  bool is_note = jw_node_is(node, JW_ROLE_NOTE);
  double radius = detailed ? RADIUS : 0;
  if (detailed)
    fill_box(cr, (JwRect){rect.x - 1, rect.y + 1, rect.width + 2, rect.height + 2}, RADIUS + 1, 0,
             0.12);
  fill_box(cr, jw_rect_grown(rect, 1), radius + 1, is_note ? colours->slip : colours->edge,
           is_note ? 0.45 : 1);
  fill_box(cr, rect, radius, is_note ? colours->note : colours->body, 1);
  if (is_note)
    return;
  cairo_save(cr);
  cairo_rectangle(cr, rect.x - 1, rect.y - 1, rect.width + 2, JW_NODE_HEADER + 1);
  cairo_clip(cr);
  fill_box(cr, jw_rect_grown(rect, 1), radius + 1, jw_node_colour(colours, node), 1);
  cairo_restore(cr);
}

static void paint_node(cairo_t *cr, const JwGraphColours *colours, const JwScene *scene, int index,
                       bool detailed) {
  const JwNode *node = jw_graph_node_at(scene->graph, index);
  const JwSceneNode *shown = &scene->nodes[index];
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  if (jw_node_is_point(node)) {
    paint_point(&(Painter){cr, colours, scene, index, node}, shown->rect);
    return;
  }
  paint_card(cr, colours, node, shown->rect, detailed);
  if (!detailed)
    return;
  g_autoptr(PangoLayout) layout = jw_graph_layout_new(cr);
  Painter painter = {cr, colours, scene, index, node, layout};
  if (jw_node_is(node, JW_ROLE_NOTE)) {
    paint_note_text(&painter, shown->rect);
    return;
  }
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  paint_title(&painter);
  paint_rows(&painter);
  if (jw_fold_row(node) >= 0)
    paint_fold_arrow(&painter);
  if (!node->type)
    paint_text(&painter, _("Unknown node"), jw_row_rect(node, 0), PANGO_ALIGN_CENTER,
               colours->faint_text);
  if (shown->problem)
    paint_problem_mark(&painter, shown->rect, shown->problem);
}

void jw_paint_node(cairo_t *cr, const JwGraphColours *colours, const JwScene *scene, int index,
                   bool detailed) {
  if (jw_node_is_frame(jw_graph_node_at(scene->graph, index)))
    return;
  if (!scene->dormant[index]) {
    paint_node(cr, colours, scene, index, detailed);
    return;
  }
  JwRect area = jw_rect_grown(scene->nodes[index].rect, JW_NODE_OVERHANG);
  cairo_save(cr);
  cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  cairo_clip(cr);
  cairo_push_group(cr);
  paint_node(cr, colours, scene, index, detailed);
  cairo_pop_group_to_source(cr);
  cairo_paint_with_alpha(cr, DORMANT_ALPHA);
  cairo_restore(cr);
}

void jw_paint_frame(cairo_t *cr, const JwGraphColours *colours, const JwScene *scene, int index,
                    JwRect rect, double zoom) {
  const JwNode *node = jw_graph_node_at(scene->graph, index);
  guint32 colour = jw_node_colour(colours, node);
  fill_box(cr, rect, RADIUS, colour, 0.11);
  fill_box(cr, (JwRect){rect.x, rect.y, rect.width, JW_FRAME_TITLE}, RADIUS, colour, 0.28);
  jw_rounded_rectangle(cr, rect.x, rect.y, rect.width, rect.height, RADIUS);
  jw_set_colour(cr, colour, 0.7);
  cairo_set_line_width(cr, 1.5);
  cairo_stroke(cr);

  bool is_hint = false;
  g_autofree char *text = jw_scene_value_text(scene, index, 0, &is_hint);
  g_autoptr(PangoLayout) layout = jw_graph_layout_new(cr);
  Painter painter = {cr, colours, scene, index, node, layout};
  double size = fmax(TEXT_SIZE + 2, (TEXT_SIZE - 2) / zoom), height = 2 * size;
  JwRect title = {rect.x, rect.y + JW_FRAME_TITLE - height, fmin(rect.width, 100000), height};
  set_font(&painter, size, is_hint ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  paint_text(&painter, text, narrowed(title, TEXT_INSET, TEXT_INSET), PANGO_ALIGN_LEFT,
             is_hint ? colours->faint_text : colours->text);
}

void jw_paint_wire(cairo_t *cr, const JwCurve *curve, bool is_flow, guint32 colour) {
  const JwPoint *points = curve->points;
  jw_set_colour(cr, colour, 1);
  cairo_set_line_width(cr, is_flow ? 4 : 2);
  cairo_move_to(cr, points[0].x, points[0].y);
  cairo_curve_to(cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x, points[3].y);
  cairo_stroke(cr);
  if (!is_flow || hypot(points[3].x - points[0].x, points[3].y - points[0].y) < 36)
    return;
  JwPoint middle = jw_curve_at(curve, 0.5), ahead = jw_curve_at(curve, 0.51);
  cairo_save(cr);
  cairo_translate(cr, middle.x, middle.y);
  cairo_rotate(cr, atan2(ahead.y - middle.y, ahead.x - middle.x));
  cairo_move_to(cr, 8, 0);
  cairo_line_to(cr, -6, 7.5);
  cairo_line_to(cr, -6, -7.5);
  cairo_fill(cr);
  cairo_restore(cr);
}
