/* Read by clang-tidy ahead of every file. It spends much of its time on the thousands of inline
 * functions in the libraries' headers, and reports nothing about them, so most are left out. */
#pragma clang system_header

#define SDL_DISABLE_IMMINTRIN_H

#if __has_include(<glib.h>)
/* A function may be used only by what is left out. The compiler still finds unused ones. */
#pragma clang diagnostic ignored "-Wunused-function"
/* A file that asks for POSIX would ask too late. The compiler holds the rest to standard C. */
#define _XOPEN_SOURCE 700
#include <glib.h>
#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup) \
  typedef Type *_GLIB_AUTOPTR_TYPENAME(Type);                     \
  void _GLIB_AUTOPTR_FUNC_NAME(Type)(Type **);
#endif
