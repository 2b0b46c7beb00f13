/* Ogg Vorbis for the mixer, by stb_vorbis. It is decoded a packet at a time, as it plays. */
#pragma once

#include "runtime/core/sound/source.h"

JwDecoder jw_vorbis_decoder(void);
