#include "squall/system/heap.h"

// The heap of Windows does so already.
void system_map_large_blocks(void)
{
}
