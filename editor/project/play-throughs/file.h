/* Play-throughs as the game's file has them. reading/shared.h has their reading. */
#pragma once

#include "editor/project/play-throughs/play-through.h"
#include "editor/project/xml-writer.h"

void jw_write_play_through(JwXml *xml, const JwPlayThrough *play_through);

/* Whether those of the two games would be saved alike. It costs only what they do not share. */
bool jw_play_throughs_equal(const JwProject *project, const JwProject *other);
