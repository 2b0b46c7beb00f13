/* What a live canvas knows of each node and wire. */
#include "editor/ui/logic/canvas/live.h"

/* A wire fades over about two thirds of a second of the game's time, so slow motion slows it. */
static const double FADING_SECONDS = 0.7;

double jw_life_heat(const JwLife *life, guint64 frame) {
  if (!frame || frame > life->frame)
    return 0;
  return MAX(1 - (double)(life->frame - frame) / life->fading_frames, 0);
}

const JwNodeGlance *jw_life_node(const JwLife *life, int index) {
  return life->glance
             ? jw_glance_at(life->glance, life->canvas->venue, jw_canvas_node(life->canvas, index))
             : NULL;
}

static bool never_ran(const JwLife *life, int index, int exit) {
  const JwNode *node = jw_canvas_node(life->canvas, index);
  return life->glance && jw_node_takes_breakpoint(node) &&
         jw_inspection_never_ran(jw_canvas_inspection(life->canvas), life->canvas->venue, node,
                                 exit);
}

bool jw_life_never_ran(const JwLife *life, int index) {
  return never_ran(life, index, -1);
}

static const JwPortGlance *if_read(const JwPortGlance *port) {
  return port->frame ? port : NULL;
}

static JwWireLife life_at_source(const JwLife *life, const JwLink *link) {
  const JwNodeGlance *from = jw_life_node(life, link->from);
  if (!link->is_flow)
    return (JwWireLife){0, never_ran(life, link->from, -1),
                        from ? if_read(&from->outputs[link->output]) : NULL};
  return (JwWireLife){from ? jw_life_heat(life, from->outputs[link->output].frame) : 0,
                      never_ran(life, link->from, link->output)};
}

/* A point passes on the best of what comes into it. One output may be read at several times in a
 * frame, so a wire has the value that its own reader got. */
static void find_wire_lives(JwLife *life) {
  const JwLinks *links = jw_canvas_scene(life->canvas)->links;
  life->wires = g_new0(JwWireLife, links->all->len + 1);
  g_autofree JwWireLife *arriving = g_new0(JwWireLife, links->graph->nodes->len + 1);
  for (guint i = 0; i < links->graph->nodes->len; i++)
    arriving[i].never_ran = true;
  JW_EACH (const int, index, links->order)
    JW_EACH_LINK_FROM (link, links, *index) {
      JwWireLife wire = jw_node_is_point(jw_graph_node_at(links->graph, *index))
                            ? arriving[*index]
                            : life_at_source(life, link);
      JwWireLife *next = &arriving[link->to];
      *next =
          (JwWireLife){MAX(next->heat, wire.heat), next->never_ran && wire.never_ran, wire.value};
      const JwNodeGlance *to = jw_life_node(life, link->to);
      if (!link->is_flow && !jw_node_is_point(jw_graph_node_at(links->graph, link->to)))
        wire.value = to ? if_read(&to->fields[link->field]) : NULL;
      wire.never_ran |= never_ran(life, link->to, -1);
      life->wires[link - jw_links_at(links, 0)] = wire;
    }
}

JwLife jw_canvas_life(JwCanvas *self) {
  JwLife life = {self, .stop = -1};
  const JwGame *game = jw_playback_game(jw_workspace_playback(self->workspace));
  if (!self->venue || !game)
    return life;
  JwInspection *inspection = jw_canvas_inspection(self);
  life.glance = jw_inspection_glance(inspection);
  life.frame = (guint64)game->state.frame + 1;
  life.fading_frames = MAX((guint)(game->pack->fps * FADING_SECONDS), 2);
  const JwStop *stop = jw_inspection_stop(inspection);
  const JwDeed *deed = stop ? jw_stop_deed(stop) : NULL;
  if (deed && deed->actor->venue == self->venue &&
      deed->object == jw_inspection_subject(inspection)->self)
    life.stop = jw_graph_node_index(jw_canvas_scene(self)->graph, deed->actor->origin->node);
  find_wire_lives(&life);
  return life;
}

void jw_life_clear(JwLife *life) {
  g_free(life->wires);
}

JwWireLife jw_life_wire(const JwLife *life, const JwLink *link) {
  return life->wires ? life->wires[link - jw_links_at(jw_canvas_scene(life->canvas)->links, 0)]
                     : (JwWireLife){0};
}

/* A Formula's name with no wire and no number reads a variable. */
const JwPortGlance *jw_life_input(const JwLife *life, int index, int field) {
  const JwNode *node = jw_canvas_node(life->canvas, index);
  const JwLink *link = jw_links_input(jw_canvas_scene(life->canvas)->links, index, field);
  if (link)
    return link->is_flow ? NULL : jw_life_wire(life, link).value;
  const JwNodeGlance *glance = jw_life_node(life, index);
  return glance && g_str_equal(node->type_name, "formula") &&
                 !jw_node_get(node, node->type->fields[field].name)
             ? if_read(&glance->fields[field])
             : NULL;
}

G_GNUC_PRINTF(2, 3)
static void add_line(GString *words, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_string_append_c(words, '\n');
  g_string_append_vprintf(words, format, arguments);
  va_end(arguments);
}

static void describe_ports(const JwLife *life, int index, const JwNodeGlance *glance,
                           GString *words) {
  const JwNodeType *type = glance->type;
  for (int i = 0; i < jw_type_field_count(type); i++) {
    const JwPortGlance *input = jw_life_input(life, index, i);
    g_autofree char *value = input ? jw_port_glance_words(input) : NULL;
    if (value)
      add_line(words, _("%s is %s"), _(type->fields[i].label), value);
  }
  for (int i = 0; i < jw_type_output_count(type); i++) {
    const JwOutput *output = &type->outputs[i];
    g_autofree char *value = output->is_flow ? NULL : jw_port_glance_words(&glance->outputs[i]);
    if (value)
      add_line(words, _("Gives %s as %s"), value, _(output->label));
    else if (output->is_flow && jw_life_heat(life, glance->outputs[i].frame) > 0)
      add_line(words, _("Left by %s"), _(output->label));
  }
}

void jw_life_describe(const JwLife *life, int index, GString *words) {
  const JwBreakpoint *breakpoint = jw_canvas_breakpoint(life->canvas, index);
  if (breakpoint && breakpoint->text)
    add_line(words, _("Pause point, only if %s"), breakpoint->text);
  else if (breakpoint)
    add_line(words, "%s", _("Pause point"));
  const JwNodeGlance *glance = jw_life_node(life, index);
  if (index == life->stop)
    add_line(words, "%s", _("Paused here"));
  else if (jw_life_never_ran(life, index))
    add_line(words, "%s", _("Has never run"));
  else if (glance && jw_life_heat(life, glance->frame) > 0)
    add_line(words, "%s", glance->waits ? _("Waiting") : _("Just ran"));
  if (glance)
    describe_ports(life, index, glance, words);
}
