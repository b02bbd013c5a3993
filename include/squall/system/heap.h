// How the C library's allocator treats large blocks.
#pragma once

// From now on a block of a mebibyte or more takes memory only where it is written to, and gives it
// back when it is freed. That suits pictures, but not work that makes such blocks again and again.
void system_map_large_blocks(void);
