#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace palaver {

// Any kind of text. Hundreds of messages have parts, so converting them here once is less code than at each.
// NOLINTBEGIN(*-explicit-*)
struct Phrase : std::string_view {
  Phrase(const std::string_view& text) : std::string_view(text) {}
  [[gnu::noinline]] Phrase(const std::string& text);
  [[gnu::noinline]] Phrase(const char* text);
};
// NOLINTEND(*-explicit-*)

using Parts = std::initializer_list<Phrase>;

// Puts the parts, in order, into the gaps of a form. What is in a part is never taken for a gap.
//
//   {}   the part as it is
//   {q}  in quotation marks, and cut short if it is very long
//   {?}  ` Did you mean "part"?`, or nothing if it is empty
std::string fill(const char* form, const Parts& parts);
std::string join(const Parts& parts);
inline std::string quote(const std::string_view& name) { return fill("{q}", {name}); }

}  // namespace palaver
