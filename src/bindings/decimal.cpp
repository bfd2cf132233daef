#include "base/decimal.h"

#include <emscripten/em_js.h>

#include <array>

// clang-format off
EM_JS(size_t, writeDecimal, (double number, char* bytes), {
  const text = String(number).replace('+', "");
  for (let at = 0; at < text.length; at++) HEAPU8[bytes + at] = text.charCodeAt(at);
  return text.length;
})

EM_JS(double, readDecimal, (const char* bytes, size_t size), { return Number(UTF8ToString(bytes, size)); })
// clang-format on
EM_JS_DEPS(palaverDecimal, "$UTF8ToString")

namespace palaver {

std::string shortestDecimal(double number) {
  std::array<char, 32> buffer;
  return {buffer.data(), writeDecimal(number, buffer.data())};
}

double nearestNumber(std::string_view decimal) { return readDecimal(decimal.data(), decimal.size()); }

}  // namespace palaver
