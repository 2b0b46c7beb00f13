/* What joined and right-to-left scripts need, for lettering.c and writing.c.
 *
 * The order is Unicode's for plain text, without its embedding codes and bracket pairs. */
#pragma once

#include "runtime/core/screens/lettering.h"

/* Gives each letter of a joined script the form that suits its neighbours. */
void jw_scripts_join(JwLettering *lettering);

/* Gives each letter its levels, and turns brackets round where they read from right to left. */
void jw_scripts_order(JwLettering *lettering);

/* Lists a line's letters from left to right, less its marks. Gives how many there are. */
uint32_t jw_scripts_arrange(const JwLettering *lettering, JwLine line, uint16_t *order);
