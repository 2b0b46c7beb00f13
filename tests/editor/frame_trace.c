/* The trace of a frame, against what the rules say must happen in it. */
#include "editor/inspect/tracer.h"
#include "runtime/core/input/input.h"
#include "tests/support/games.h"
#include "tests/support/pieces.h"
#include "tests/support/recorder.h"
#include "tests/support/twin.h"

typedef struct {
  Play *play;
  JwTracer *tracer;
  const JwFrameTrace *trace;
} Watched;

/* Starts the game again, so that frame 0 is traced too. */
static Watched watch(Play *play) {
  g_autoptr(JwChart) chart = jw_chart_new(play->project);
  JwTracer *tracer = jw_tracer_new(chart, (JwTracing){.finds_changes = true});
  JwListener listener = play->game->listener;
  listener.observer = jw_tracer_observer(tracer);
  jw_game_free(play->game);
  play->game = jw_game_new(play->pack, listener);
  return (Watched){play, tracer, jw_tracer_trace(tracer)};
}

static void watched_clear(Watched *watched) {
  play_free(watched->play);
  jw_tracer_free(watched->tracer);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Watched, watched_clear)

static Watched watch_tutorial(void) {
  g_autoptr(JwProject) project = game_in_file("cases/tutorial.jumpwire");
  return watch(play_saved(project));
}

#define ALONE(logic) play_new(TYPE("T", logic) ROOM(PLACED("o", "T", "")))

/* "7" for the owner's own node, and "3/7" for one within its Subgraph node 3. */
static const char *name_of(const JwDeed *deed) {
  g_autoptr(GString) name = g_string_new(NULL);
  for (const JwOrigin *origin = deed->actor->origin; origin; origin = origin->use) {
    g_autofree char *step = g_strdup_printf("%d%s", origin->node, name->len ? "/" : "");
    g_string_prepend(name, step);
  }
  return lasting(name->str);
}

/* Each deed of the flows, with "+" if it goes on, and with its exit unless that is Next. */
static const char *flows_of(const JwFrameTrace *trace) {
  g_autoptr(GString) text = g_string_new(NULL);
  JW_EACH (const JwDeed, deed, trace->deeds) {
    if (!deed->actor->is_flow)
      continue;
    const char *exit = deed->exit >= 0 ? deed->actor->origin->type->outputs[deed->exit].name
                       : deed->exit == JW_EXIT_WAITS   ? "waits"
                       : deed->exit == JW_EXIT_THROUGH ? "through"
                                                       : "ends";
    bool is_plain = g_str_equal(exit, "next");
    g_string_append_printf(text, "%s%s%s%s%s", text->len ? " " : "", deed->goes_on ? "+" : "",
                           name_of(deed), is_plain ? "" : ":", is_plain ? "" : exit);
  }
  return lasting(text->str);
}

static const JwDeed *last(const JwFrameTrace *trace, const char *name) {
  const JwDeed *found = NULL;
  JW_EACH (const JwDeed, deed, trace->deeds)
    found = g_str_equal(name_of(deed), name) ? deed : found;
  g_assert_nonnull(found);
  return found;
}

static const char *values_of(const JwFrameTrace *trace, const JwDeed *deed) {
  g_autoptr(GString) text = g_string_new(NULL);
  const JwNodeType *type = deed->actor->origin->type;
  for (guint i = 0; i < deed->value_count; i++) {
    const JwPortValue *value = jw_deed_value_at(trace, deed, i);
    g_autofree char *words = value->is_known ? jw_port_value_words(value) : g_strdup("?");
    const JwTap *tap = value->tap;
    g_string_append_printf(
        text, "%s%s%s=%s", i ? " " : "", tap->is_output ? ">" : "",
        tap->is_output ? type->outputs[tap->port].name : type->fields[tap->port].name, words);
  }
  return lasting(text->str);
}

static const char *changes_of(const Watched *watched) {
  g_autoptr(GString) text = g_string_new(NULL);
  const JwGame *game = watched->play->game;
  JW_EACH (const JwChange, change, watched->trace->changes) {
    const JwPackType *type = jw_object_type(game, jw_state_object(&game->state, change->object));
    g_autofree char *was = jw_value_words(change->was, change->type, change->was_text);
    g_autofree char *now = jw_value_words(change->now, change->type, change->now_text);
    g_string_append_printf(
        text, "%s%s.%s %s>%s by %s", text->len ? "; " : "", type->name,
        change->slot < JW_SLOT_FIRST_VARIABLE
            ? (const char *[]){"x", "y"}[change->slot]
            : type->variables[change->slot - JW_SLOT_FIRST_VARIABLE].name,
        was, now, change->deed < 0 ? "none" : name_of(jw_deed_at(watched->trace, change->deed)));
  }
  return lasting(text->str);
}

static const JwPortValue *input_of(const JwFrameTrace *trace, const JwDeed *deed,
                                   const char *field) {
  return jw_deed_value(trace, deed, false, jw_type_find_field(deed->actor->origin->type, field));
}

static const JwDeed *source_of(const JwFrameTrace *trace, const JwPortValue *value) {
  int source = jw_frame_trace_source(trace, value);
  g_assert_cmpint(source, >=, 0);
  return jw_deed_at(trace, source);
}

#define expect_flows(watched, text) g_assert_cmpstr(flows_of((watched).trace), ==, text)
#define expect_changes(watched, text) g_assert_cmpstr(changes_of(&(watched)), ==, text)
#define expect_values(watched, name, text) \
  g_assert_cmpstr(values_of((watched).trace, last((watched).trace, name)), ==, text)

/* It falls 0, 1, 2... from 100, so it is flush with the floor at 136 on frame 9, and hits on 10. */
static void test_the_tutorial_lands_and_jumps(void) {
  g_auto(Watched) it = watch_tutorial();
  play_frames(it.play, 4, 0);
  expect_flows(it, "1 10 11 12 18:false 25 26 27");
  expect_values(it, "9", "a=103 b=3 >result=106");
  expect_values(it, "11", "x=23 y=106");
  expect_values(it, "26", "variable=3 by=1");
  expect_changes(it, "Player.y 103>106 by 11; Player.y_velocity 3>4 by 26");

  play_frames(it.play, 6, 0);
  expect_flows(it, "1 10 11 28 30:true 31 12 18:false 25 26 27");
  expect_values(it, "29", "a=2 (down) b=2 (down) >result=2");
  expect_changes(it, "Player.can_jump 0>1 by 31; Player.y_velocity 9>10 by 26");
  g_assert_true(jw_deed_at(it.trace, last(it.trace, "28")->before) == last(it.trace, "11"));
  g_assert_true(jw_deed_at(it.trace, last(it.trace, "31")->before) == last(it.trace, "30"));

  play_frames(it.play, 1, JUMP);
  expect_flows(it, "1 10 11 28 30:true 31 12 18:true 19 20 25 26 27");
  expect_changes(it, "Player.can_jump 1>0 by 10; Player.can_jump 0>1 by 31; "
                     "Player.y_velocity 10>-7 by 19; Player.can_jump 1>0 by 20; "
                     "Player.y_velocity -7>-6 by 26");
}

static void test_an_if_leads_back_to_the_change_behind_its_value(void) {
  g_auto(Watched) it = watch_tutorial();
  play_frames(play_frames(it.play, 10, 0), 1, JUMP);
  const JwDeed *test = last(it.trace, "18");
  const JwDeed *both = source_of(it.trace, input_of(it.trace, test, "a"));
  g_assert_cmpstr(name_of(both), ==, "15");
  const JwPortValue *can_jump = input_of(it.trace, both, "b");
  g_assert_cmpint(can_jump->holder, ==, play_object(it.play, "player")->self);
  g_assert_cmpint(can_jump->slot, ==, JW_SLOT_FIRST_VARIABLE + 1);
  const JwChange *change =
      jw_frame_trace_last_change(it.trace, can_jump->holder, can_jump->slot, (int)can_jump->deed);
  g_assert_cmpstr(name_of(jw_deed_at(it.trace, change->deed)), ==, "31");
  g_assert_cmpint(input_of(it.trace, both, "a")->holder, ==, 0);
  g_assert_cmpint(jw_frame_trace_source(it.trace, input_of(it.trace, test, "b")), ==, -1);
}

static void test_loops_and_sequences_go_on(void) {
  g_auto(Watched) it = watch(ALONE(
      "n=0; 1 initialise; 2 sequence; 3 repeat times=2; 4 change-variable variable=n;"
      "5 while test=less b=9; 6 get-variable variable=n; 7 break; 1.next>2.run; 2.first>3.run;"
      "3.each>4.run; 3.count>4.by; 2.third>5.run; 6.value>5.a; 5.each>7.run;"));
  expect_flows(it, "1 2:first 3:each 4 +3:each 4 +3:done +2:second +2:third 5:each 7:ends +5:done "
                   "+2:fourth");
  expect_changes(it, "T.n 0>1 by 4; T.n 1>3 by 4");
  expect_values(it, "3", "times=? >count=2");
  g_assert_cmpstr(
      values_of(it.trace, source_of(it.trace, input_of(it.trace, last(it.trace, "4"), "by"))), ==,
      "times=? >count=2");
}

static void test_waits_and_triggers_that_hold_back(void) {
  g_auto(Watched) it =
      watch(ALONE("t:text=a; 1 timer time=2 unit=frames mode=once; 2 wait time=1 unit=frames;"
                  "3 set-variable variable=t value=b; 4 wait-until a=1; 1.next>2.run; 2.next>3.run;"
                  "3.next>4.run;"));
  const char *const frames[] = {"", "1 2:waits", "+2 3 4:waits", "+4:waits"};
  FOR_EACH_ROW (i, frames) {
    play_frames(it.play, 1, 0);
    expect_flows(it, frames[i]);
    expect_changes(it, i == 2 ? "T.t “a”>“b” by 3" : "");
  }
}

/* Both ways out of the If reach node 5 with no instruction between, so only the jump tells. */
static void test_subgraphs_formulas_and_behaviours_go_by_the_makers_nodes(void) {
  g_auto(Watched) it = watch(play_new(
      "[[wind=100]]<subgraph name='S'>[[1 flow-in; 2 input name=Size; 3 if test=greater b=5;"
      "4 flow-out name=Big; 5 flow-out name=Small; 6 output name=Twice; 7 formula formula=a*2+wind;"
      "1.next>3.run; 2.value>3.a; 3.true>4.run; 3.false>5.run; 2.value>7.a; 7.result>6.value;]]"
      "</subgraph><behaviour name='B'>[[n=0; 1 always; 2 subgraph subgraph=S size=9;"
      "3 subgraph subgraph=S size=1; 5 set-variable variable=n; 1.next>2.run; 2.big>3.run;"
      "3.big>5.run; 3.small>5.run; 2.twice>5.value;]]</behaviour>"
      "<object-type name='T'><use behaviour='B'/></object-type>" ROOM(PLACED("o", "T", ""))));
  play_frames(it.play, 1, 0);
  expect_flows(it, "1 2:through 2/1 2/3:true 2/4:through 2:big "
                   "3:through 3/1 3/3:false 3/5:through 3:small 5");
  expect_values(it, "3/3", "a=1 b=5");
  expect_values(it, "2/7", "a=9 wind=100 >result=118");
  expect_changes(it, "T.B.n 0>118 by 5");

  const JwDeed *deed = last(it.trace, "5");
  const JwProject *project = it.play->project;
  const JwVenue *type = jw_venue(NULL, id_of(project, JW_ASSET_TYPE, "T"), JW_NO_ID);
  const JwVenue *behaviour = jw_venue(type, id_of(project, JW_ASSET_BEHAVIOUR, "B"), JW_NO_ID);
  g_assert_true(deed->actor->venue == behaviour);
  deed = source_of(it.trace, input_of(it.trace, deed, "value"));
  g_assert_cmpstr(values_of(it.trace, deed), ==, ">twice=118");
  deed = source_of(it.trace, jw_deed_value_at(it.trace, deed, 0));
  deed = source_of(it.trace, input_of(it.trace, deed, "value"));
  g_assert_true(deed == last(it.trace, "2/7"));
  g_assert_true(deed->actor->venue ==
                jw_venue(behaviour, id_of(project, JW_ASSET_SUBGRAPH, "S"), 2));
  g_assert_cmpint(input_of(it.trace, deed, "wind")->holder, ==, jw_game_owner(it.play->game)->self);
  deed = source_of(it.trace, input_of(it.trace, deed, "a"));
  deed = source_of(it.trace, input_of(it.trace, deed, "default"));
  g_assert_cmpstr(values_of(it.trace, deed), ==, "size=9");
}

static void test_calls_change_other_objects(void) {
  g_auto(Watched) it = watch(play_new(
      TYPE("Rider", "n=0;")
          TYPE("Lift", "1 initialise; 2 set-physics solid=yes; 3 always; 4 move-by y=-2;"
                       "5 set-variable-of owner=Rider variable=n value=7;"
                       "1.next>2.run; 3.next>4.run; 4.next>5.run;")
              TYPE("Cloud", "1 initialise; 2 tween x=30 time=10 unit=frames; 1.next>2.run;")
                  ROOM(PLACED("r", "Rider", "y='10' collide-tiles='true'")
                           PLACED("l", "Lift", "y='20'") PLACED("c", "Cloud", "x='20'"))));
  play_frames(it.play, 1, 0);
  expect_match(changes_of(&it), "Rider.y 10>8 by 4; Lift.y 20>18 by 4; Rider.n 0>7 by 5; "
                                "Cloud.x 20>2* by none");
  const JwChange *carried = &g_array_index(it.trace->changes, JwChange, 0);
  g_assert_cmpint(jw_deed_at(it.trace, carried->deed)->object, ==, play_object(it.play, "l")->self);
}

static void test_an_endless_loop_is_cut_short(void) {
  g_auto(Watched) it = watch(ALONE("1 always; 2 while; 1.next>2.run;"));
  play_frames(it.play, 1, 0);
  g_assert_true(it.trace->is_cut_short);
  g_assert_cmpuint(it.trace->deeds->len, ==, JW_MOST_DEEDS);
  expect_warning(it.play, "*round and round*");
}

/* Each flow must follow the maker's wires, and each wire must give what its source did. */
static void expect_whole(const JwFrameTrace *trace) {
  JW_EACH (const JwDeed, deed, trace->deeds)
    if (deed->actor->kind == JW_DEED_ACTION && !deed->goes_on)
      g_assert_cmpint(jw_deed_at(trace, deed->before)->exit, !=, JW_EXIT_NONE);
  JW_EACH (const JwPortValue, value, trace->values) {
    const JwActor *from = value->tap->from;
    if (!value->is_known || !from || from->kind != JW_DEED_VALUE)
      continue;
    const JwDeed *source = source_of(trace, value);
    bool is_given = false;
    for (guint i = 0; i < source->value_count; i++)
      is_given |= jw_deed_value_at(trace, source, i)->value == value->value;
    g_assert_true(is_given);
  }
}

static void test_every_example_plays_alike_when_observed(void) {
  enum { FRAMES = 300 };
  g_auto(GStrv) names = example_names();
  for (char **name = names; *name; name++) {
    g_test_message("%s", *name);
    JwSample input[FRAMES + 1];
    g_auto(Watched) it = watch(example_with_input(*name, input, FRAMES));
    JwGame *plain = jw_game_new(it.play->pack, (JwListener){0});
    guint deeds = 0;
    for (int frame = 1; frame <= FRAMES; frame++) {
      jw_game_step_sample(it.play->game, &input[frame]);
      jw_game_step_sample(plain, &input[frame]);
      expect_twins(it.play->game, plain);
      expect_whole(it.trace);
      deeds += it.trace->deeds->len;
    }
    g_assert_cmpuint(deeds, >, FRAMES * 10);
    jw_game_free(plain);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("frame_trace", the_tutorial_lands_and_jumps);
  ADD_TEST("frame_trace", an_if_leads_back_to_the_change_behind_its_value);
  ADD_TEST("frame_trace", loops_and_sequences_go_on);
  ADD_TEST("frame_trace", waits_and_triggers_that_hold_back);
  ADD_TEST("frame_trace", subgraphs_formulas_and_behaviours_go_by_the_makers_nodes);
  ADD_TEST("frame_trace", calls_change_other_objects);
  ADD_TEST("frame_trace", an_endless_loop_is_cut_short);
  ADD_TEST("frame_trace", every_example_plays_alike_when_observed);
  return g_test_run();
}
