// Whole numbers of 128 bits, since exact comparisons of times and distances multiply two 64-bit
// products. The compiler's own type does the slow steps wherever there is one.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// high * 2^64 + low.
typedef struct {
    int64_t high;
    uint64_t low;
} Wide;

static inline Wide wide_from(int64_t value)
{
    return (Wide){value < 0 ? -1 : 0, (uint64_t)value};
}

static inline Wide wide_add(Wide a, Wide b)
{
    uint64_t low = a.low + b.low;
    return (Wide){a.high + b.high + (low < a.low), low};
}

static inline Wide wide_subtract(Wide a, Wide b)
{
    return (Wide){a.high - b.high - (a.low < b.low), a.low - b.low};
}

static inline bool wide_less(Wide a, Wide b)
{
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

static inline int wide_sign(Wide value)
{
    return value.high < 0 ? -1 : value.high > 0 || value.low > 0;
}

// Multiplies by 2^bits, where `bits` is from 1 to 63.
static inline Wide wide_shift_up(Wide value, int bits)
{
    return (Wide){(int64_t)((uint64_t)value.high << bits | value.low >> (64 - bits)),
                  value.low << bits};
}

static inline double wide_to_double(Wide value)
{
    return (double)value.high * 0x1p64 + (double)value.low;
}

static inline Wide wide_product_by_halves(int64_t a, int64_t b)
{
    const uint64_t x = (uint64_t)a;
    const uint64_t y = (uint64_t)b;
    uint64_t inner = (x >> 32) * (uint32_t)y + ((uint64_t)(uint32_t)x * (uint32_t)y >> 32);
    uint64_t outer = (y >> 32) * (uint32_t)x + (uint32_t)inner;
    uint64_t high = (x >> 32) * (y >> 32) + (inner >> 32) + (outer >> 32);

    // Taken as unsigned, a negative factor is 2^64 too large.
    return (Wide){(int64_t)(high - (a < 0 ? y : 0) - (b < 0 ? x : 0)), x * y};
}

static inline int64_t wide_quotient_by_bits(Wide dividend, int64_t divisor)
{
    Wide size = dividend.high < 0 ? wide_subtract(wide_from(0), dividend) : dividend;
    uint64_t remainder = (uint64_t)size.high;
    uint64_t quotient = 0;
    for (int bit = 63; bit >= 0; bit--) {
        remainder = remainder << 1 | (size.low >> bit & 1);
        if (remainder >= (uint64_t)divisor) {
            remainder -= (uint64_t)divisor;
            quotient |= UINT64_C(1) << bit;
        }
    }
    return dividend.high < 0 ? -(int64_t)quotient : (int64_t)quotient;
}

static inline Wide wide_product(int64_t a, int64_t b)
{
#ifdef __SIZEOF_INT128__
    __extension__ __int128 product = (__int128)a * b;
    return (Wide){(int64_t)(product >> 64), (uint64_t)product};
#else
    return wide_product_by_halves(a, b);
#endif
}

// Rounds toward zero. The divisor is positive, and the result must fit in 64 bits.
static inline int64_t wide_quotient(Wide dividend, int64_t divisor)
{
    if (dividend.high == ((int64_t)dividend.low < 0 ? -1 : 0)) {
        return (int64_t)dividend.low / divisor;
    }
#ifdef __SIZEOF_INT128__
    __extension__ __int128 whole = (__int128)dividend.high * ((__int128)1 << 64) + dividend.low;
    return (int64_t)(whole / divisor);
#else
    return wide_quotient_by_bits(dividend, divisor);
#endif
}

// A time in a move, from 0 at its start to 1 at its end. The denominator is positive.
typedef struct {
    int64_t numerator, denominator;
} Fraction;

static inline bool fraction_less(Fraction a, Fraction b)
{
    return wide_less(wide_product(a.numerator, b.denominator),
                     wide_product(b.numerator, a.denominator));
}

// That share of `whole`, rounded toward zero.
static inline int64_t fraction_of(Fraction share, int64_t whole)
{
    return wide_quotient(wide_product(share.numerator, whole), share.denominator);
}
