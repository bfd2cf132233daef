// Takes the place of the parts of Emscripten's runtime that the player has no use for, and that would add 6 KB to its
// download.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <cstdlib>

namespace {

using emscripten::internal::TypeID;

// Of all Embind's types, the session's callback needs two.
[[gnu::constructor]] void registerTypes() {
  emscripten::internal::_embind_register_emval(TypeID<emscripten::val>::get());
  emscripten::internal::_embind_register_float(TypeID<double>::get(), "double", sizeof(double));
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)

// The libraries' own versions of these two write messages, which takes all of printf.
extern "C" EMSCRIPTEN_KEEPALIVE const char* __getTypeName(const void* /*type*/) { return nullptr; }
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { std::abort(); }

// Nothing sets a timer, but with link-time optimisation the library's version would be kept, and its signals with it.
extern "C" void _emscripten_timeout(int /*timer*/, double /*now*/) {}

// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
