#include "tests/support/example.h"

#include "editor/project/play-throughs/play-through.h"

Example *example_new(const char *name) {
  Example *example = g_new0(Example, 1);
  g_autofree char *text = contents_of(formatted("../projects/%s.jumpwire", name), NULL);
  example->play = play_new(strstr(text, "<game"));
  const JwPlayThrough *first = example->play->project->play_throughs->pdata[0];
  const char *recording = example->recording = g_strdup(first->input);
  g_assert_true(jw_script_parse(&example->script, example->play->game, recording, strlen(recording),
                                "recording", stderr));
  example->winning_frame = (uint32_t)first->frames;
  return example;
}

void example_free(Example *example) {
  jw_script_clear(&example->script);
  play_free(example->play);
  g_free(example->recording);
  g_free(example);
}

bool example_step(Example *example) {
  if (example->play->game->state.frame >= example->winning_frame)
    return false;
  jw_script_step(&example->script, example->play->game);
  return true;
}

double example_number(const Example *example, const char *watched) {
  const char *text = play_read(example->play, watched);
  char *end;
  double number = g_ascii_strtod(text, &end);
  if (end == text || *end)
    g_error("%s is “%s”, which is not a number", watched, text);
  return number;
}
