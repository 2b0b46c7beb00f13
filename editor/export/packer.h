/* A project to a pack, which is all that the core ever plays. The same game gives the same bytes.
 */
#pragma once

#include "editor/project/project.h"

/* All that jw_project_check finds is added to `problems`. With an error the result is NULL. */
GBytes *jw_pack_write(const JwProject *project, GArray *problems);

/* Loads what that wrote. */
JwPack *jw_pack_from_bytes(GBytes *bytes, GArray *problems);

/* Both in one. */
JwPack *jw_pack_from_project(const JwProject *project, GArray *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwPack, jw_pack_free)
