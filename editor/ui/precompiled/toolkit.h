/* Reading GTK's headers takes longer than compiling a typical file, so it is done once. */
#include <adwaita.h>
