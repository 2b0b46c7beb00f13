/* stb's libraries are headers that hold their own code. This is the one place that compiles it. */
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>
