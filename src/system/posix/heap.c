#include "squall/system/heap.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void system_map_large_blocks(void)
{
#ifdef __GLIBC__
    // Left alone, glibc raises both to suit the largest block that was ever freed.
    const int large = 1024 * 1024;
    mallopt(M_MMAP_THRESHOLD, large);
    mallopt(M_TRIM_THRESHOLD, 2 * large);
#endif
}
