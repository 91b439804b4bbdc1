/* A closed interval: a number that the specification pins down only so far. */
#pragma once

#include <math.h>

typedef struct {
    double low, high;
} Range;

static inline double least(double a, double b)
{
    return a < b ? a : b;
}

static inline double most(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return least(most(value, low), high);
}

static inline Range exactly(double value)
{
    return (Range){value, value};
}

static inline Range around(double value, double error)
{
    return (Range){value - error, value + error};
}

static inline Range empty_range(void)
{
    return (Range){INFINITY, -INFINITY};
}

static inline Range any_number(void)
{
    return (Range){-INFINITY, INFINITY};
}

static inline Range widened(Range range, double error)
{
    return (Range){range.low - error, range.high + error};
}

static inline Range range_sum(Range a, Range b)
{
    return (Range){a.low + b.low, a.high + b.high};
}

static inline Range range_union(Range a, Range b)
{
    return (Range){least(a.low, b.low), most(a.high, b.high)};
}

static inline Range range_clamp(Range range, double low, double high)
{
    return (Range){clamp(range.low, low, high), clamp(range.high, low, high)};
}

static inline double middle(Range range)
{
    return (range.low + range.high) / 2;
}
