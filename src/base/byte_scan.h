#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// Tests sixteen bytes at a time.
namespace palaver::scan {

inline constexpr size_t kWidth = 16;

// Its bytes are signed, so those beyond ASCII are below zero.
using Block = int8_t __attribute__((vector_size(kWidth)));

[[gnu::always_inline]] inline Block load(const char* bytes) {
  Block block;
  std::memcpy(&block, bytes, kWidth);
  return block;
}

// A bit for each byte of a comparison's result, or of text beyond ASCII. The first byte's is the lowest.
[[gnu::always_inline]] inline uint32_t bitsOf(Block matches) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(matches));
#else
  uint32_t bits = 0;
  for (size_t byte = 0; byte < kWidth; ++byte) bits |= (matches[byte] < 0 ? 1U : 0U) << byte;
  return bits;
#endif
}

[[gnu::always_inline]] inline uint32_t endsJsonText(Block block) {
  using Unsigned = uint8_t __attribute__((vector_size(kWidth)));
  return bitsOf((block == '"') | (block == '\\') | (reinterpret_cast<Unsigned>(block) < ' '));
}

// The UTF-16 units that the first `size` bytes begin.
[[gnu::always_inline]] inline uint32_t utf16Units(Block block, size_t size) {
  const uint32_t within = (1U << size) - 1;
  constexpr int8_t kFirstLead = -64;
  constexpr int8_t kFirstLeadOfFour = -16;
  return __builtin_popcount(bitsOf(block >= kFirstLead) & within) +
         __builtin_popcount(bitsOf((block >= kFirstLeadOfFour) & block) & within);
}

}  // namespace palaver::scan
