#pragma once

#include <cstdint>

namespace palaver {

// SplitMix64. Its whole state is one word, which is cheap to save and to roll back, and unlike the standard
// distributions it gives the same numbers on every platform.
struct Random {
  uint64_t state = 0;

  // From 0 up to, but not including, 1.
  double fraction() {
    uint64_t mixed = state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<double>((mixed ^ (mixed >> 31U)) >> 11U) * 0x1p-53;
  }

  uint32_t below(uint32_t bound) { return static_cast<uint32_t>(fraction() * bound); }
};

}  // namespace palaver
