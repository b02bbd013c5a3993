#include "squall/base/parcel.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/memory.h"

void parcel_free(Parcel *parcel)
{
    free(parcel->bytes);
    *parcel = (Parcel){0};
}

void parcel_put(Parcel *parcel, const void *bytes, size_t size)
{
    if (size > 0) {
        parcel->bytes = memory_grow(parcel->bytes, &parcel->capacity, parcel->size + (int)size, 1);
        memcpy(parcel->bytes + parcel->size, bytes, size);
        parcel->size += (int)size;
    }
}

static const char *take(Parcel *parcel, size_t size)
{
    assert(size <= (size_t)(parcel->size - parcel->taken));
    const char *bytes = parcel->bytes + parcel->taken;
    parcel->taken += (int)size;
    return bytes;
}

void parcel_take(Parcel *parcel, void *bytes, size_t size)
{
    memcpy(bytes, take(parcel, size), size);
}

void parcel_put_text(Parcel *parcel, const char *text)
{
    parcel_put(parcel, text, strlen(text) + 1);
}

const char *parcel_take_text(Parcel *parcel)
{
    return take(parcel, strlen(parcel->bytes + parcel->taken) + 1);
}

void parcel_put_items(Parcel *parcel, const void *items, int count, size_t item_size)
{
    parcel_put(parcel, items, (size_t)count * item_size);
}

void *parcel_take_items(Parcel *parcel, int count, size_t item_size)
{
    if (count == 0) {
        return NULL;
    }
    void *items = memory_allocate((size_t)count, item_size);
    parcel_take(parcel, items, (size_t)count * item_size);
    return items;
}
