// Exact comparisons of times and distances multiply two 64-bit products.
#pragma once

#include <stdbool.h>
#include <stdint.h>

__extension__ typedef __int128 Wide;

// A time in a move, from 0 at its start to 1 at its end. The denominator is positive.
typedef struct {
    int64_t numerator, denominator;
} Fraction;

static inline bool fraction_less(Fraction a, Fraction b)
{
    return (Wide)a.numerator * b.denominator < (Wide)b.numerator * a.denominator;
}
