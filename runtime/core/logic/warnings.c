/* Tells the shell what a node has to say, once for each node. */
#include <string.h>

#include "runtime/core/logic/machine.h"
#include "runtime/core/texts.h"

static JwWarning warning_at(const JwGame *game, const JwObject *self,
                            const JwInstruction *instruction, const char *cause, JwValue name) {
  const JwPackType *type = jw_object_type(game, self);
  const JwSite *site =
      &type->program.sites[type->program.site_of[instruction - type->program.code]];
  return (JwWarning){cause, game->state.frame, type, site, jw_game_text(game, name)};
}

/* A node of a subgraph or a behaviour has a site for each use. */
static void mark_other_uses(JwGame *game, const JwSite *site) {
  for (const JwPackType *type = game->pack->types;
       type < game->pack->types + game->pack->type_count; type++)
    for (uint32_t i = 0; i < type->program.site_count; i++) {
      const JwSite *other = &type->program.sites[i];
      if (other->node_id == site->node_id && other->is_behaviour == site->is_behaviour &&
          other->graph && strcmp(other->graph, site->graph) == 0)
        game->warned[type->first_site + i] = true;
    }
}

static void warn(JwGame *game, const JwObject *self, const JwInstruction *instruction,
                 const char *cause, JwValue name) {
  JwWarning warning = warning_at(game, self, instruction, cause, name);
  bool *warned =
      &game->warned[warning.type->first_site + (warning.site - warning.type->program.sites)];
  if (*warned)
    return;
  *warned = true;
  if (warning.site->graph && *warning.site->graph)
    mark_other_uses(game, warning.site);
  if (game->listener.warn)
    game->listener.warn(&warning, game->listener.data);
}

void jw_call_warn(const JwCallContext *context, const char *cause) {
  warn(context->game, context->self, context->instruction, cause, 0);
}

void jw_call_warn_about(const JwCallContext *context, const char *cause, JwValue name) {
  warn(context->game, context->self, context->instruction, cause, name);
}

void jw_warn_of_flow(JwGame *game, const JwObject *object, JwEvent event, const char *cause) {
  const JwProgram *program = &jw_object_type(game, object)->program;
  warn(game, object, &program->code[program->events[event].flows->entry], cause, 0);
}

void jw_call_log(const JwCallContext *context, JwValue text) {
  const JwGame *game = context->game;
  JwWarning line = warning_at(game, context->self, context->instruction, "says: %s", text);
  if (game->listener.log)
    game->listener.log(&line, game->listener.data);
}

void jw_warn_at(JwGame *game, const JwObject *self, const JwInstruction *instruction,
                const char *cause, bool is_urgent) {
  const JwPackType *type = jw_object_type(game, self);
  if (is_urgent)
    game->warned[type->first_site + type->program.site_of[instruction - type->program.code]] =
        false;
  warn(game, self, instruction, cause, 0);
}
