/* Ogg Vorbis for the mixer, by stb_vorbis. It is decoded a packet at a time, as it plays. */
#pragma once

#include "runtime/core/sound/source.h"

/* A file whose tables would take more does not open. */
enum { JW_VORBIS_TABLE_MEGABYTES = 16 };

JwDecoder jw_vorbis_decoder(void);
