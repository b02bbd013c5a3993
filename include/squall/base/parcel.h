// Values packed into bytes, to be taken out in the same order by another copy of this program. Of
// pointers, only those to constants mean the same there. A parcel is trusted: it is never a file.
#pragma once

#include <stddef.h>

// A zeroed Parcel is empty.
typedef struct {
    char *bytes;
    int size, capacity;
    int taken;
} Parcel;

#define PARCEL_PUT(parcel, value) parcel_put(parcel, &(value), sizeof(value))
#define PARCEL_TAKE(parcel, value) parcel_take(parcel, &(value), sizeof(value))

// Leaves it empty.
void parcel_free(Parcel *parcel);

void parcel_put(Parcel *parcel, const void *bytes, size_t size);
void parcel_take(Parcel *parcel, void *bytes, size_t size);

// What is taken lasts as long as the parcel.
void parcel_put_text(Parcel *parcel, const char *text);
const char *parcel_take_text(Parcel *parcel);

// The count is not packed. Release what is taken with free(); it is NULL if there are no items.
void parcel_put_items(Parcel *parcel, const void *items, int count, size_t item_size);
void *parcel_take_items(Parcel *parcel, int count, size_t item_size);
