// miniaudio is compiled here, once. view/CMakeLists.txt chooses its parts.
#define MINIAUDIO_IMPLEMENTATION
#include <miniaudio.h>
