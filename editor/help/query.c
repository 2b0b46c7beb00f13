#include "editor/help/query.h"

#include <glib/gi18n.h>

#include "nodes/compiler/words.h"

enum { SHORTEST_STEM = 3, SHORTEST_WITH_A_SLIP = 4, SHORTEST_WITH_TWO_SLIPS = 8 };

static bool drop_ending(char *word, const char *ending) {
  size_t length = strlen(word), cut = strlen(ending);
  if (length < SHORTEST_STEM + cut || !g_str_has_suffix(word, ending))
    return false;
  word[length - cut] = '\0';
  return true;
}

/* "Hopping" and "hop" must meet, and so must "pass" and "passes". */
static void drop_doubled_end(char *word) {
  size_t length = strlen(word);
  if (length > SHORTEST_STEM && g_ascii_isalpha(word[length - 1]) &&
      word[length - 1] == word[length - 2])
    word[length - 1] = '\0';
}

GStrv jw_stems_of(const char *text) {
  /* Translators: endings that a search takes off each word, one after another. */
  g_auto(GStrv) endings = g_strsplit(C_("word endings", "s ing ed e i y"), " ", -1);
  GStrv stems = g_str_tokenize_and_fold(text, NULL, NULL);
  for (char **stem = stems; *stem; stem++) {
    for (char **ending = endings; *ending; ending++)
      drop_ending(*stem, *ending);
    drop_doubled_end(*stem);
  }
  return stems;
}

GStrv jw_query_stems(const char *typed) {
  g_auto(GStrv) filler = jw_stems_of(
      /* Translators: words that a search leaves out. */
      C_("filler words", "a an the how do does can i me my we you it its to of in on at for with "
                         "is be and so that this make makes let get give have has want please "
                         "when what some thing something someone guy character"));
  g_auto(GStrv) all = jw_stems_of(typed);
  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
  for (char **stem = all; *stem; stem++)
    if (!g_strv_contains((const char *const *)filler, *stem))
      g_strv_builder_add(kept, *stem);
  g_auto(GStrv) stems = g_strv_builder_end(kept);
  return *stems ? g_steal_pointer(&stems) : g_steal_pointer(&all);
}

bool jw_stem_is_slip_for(const char *typed, const char *stem) {
  size_t length = strlen(typed);
  /* The first letter is seldom the wrong one, and testing it rules out most words at once. */
  if (length < SHORTEST_WITH_A_SLIP || typed[0] != stem[0])
    return false;
  JwNearest search = {typed};
  jw_nearest_offer(&search, stem);
  return search.distance <= (length < SHORTEST_WITH_TWO_SLIPS ? 1 : 2);
}
