#include "formats/po/po_reader.h"

#include <utility>

#include "base/text.h"
#include "story/language.h"

namespace palaver {
namespace {

// In the order in which an entry has them.
enum class Field : uint8_t { None, Context, Source, Translation };
constexpr Keywords<Field, 3> kFields{
    {{"msgctxt", Field::Context}, {"msgid", Field::Source}, {"msgstr", Field::Translation}}};

}  // namespace

std::string PoReader::readLanguage() {
  PoEntry header;
  next(header);
  for (std::string_view fields = header.source.empty() ? header.translation : std::string_view(); !fields.empty();) {
    std::string_view field = takeUpTo(fields, "\n");
    if (equalsIgnoringCase(takeUpTo(field, ":"), "Language")) return languageTag(upTo(trim(field), " ,;("));
  }
  return {};
}

std::string_view PoReader::takeLine() {
  const size_t start = scanner_.offset;
  while (!scanner_.atEnd() && scanner_.peek() != '\n' && scanner_.peek() != '\r') ++scanner_.offset;
  return scanner_.from(start);
}

// After a backslash: a letter as in C, up to three octal digits, or `x` and two hexadecimal ones.
bool PoReader::readEscape(std::string& text) {
  if (const size_t letter = std::string_view("ntrabfv\"'\\").find(scanner_.peek()); letter != std::string_view::npos) {
    text += "\n\t\r\a\b\f\v\"'\\"[letter];
    ++scanner_.offset;
    return true;
  }
  // A string may go on over the end of its line.
  if (scanner_.take("\n") || scanner_.take("\r\n")) return true;
  const size_t base = scanner_.take("x") ? 16 : 8;
  size_t byte = 0;
  for (const size_t end = scanner_.offset + (base == 16 ? 2 : 3); scanner_.offset < end; ++scanner_.offset) {
    const size_t digit = std::string_view("0123456789abcdef").find(toLower(scanner_.peek()));
    if (digit >= base) break;
    byte = (byte * base) + digit;
  }
  text += static_cast<char>(byte);
  return byte != 0;
}

bool PoReader::readStrings(std::string& text) {
  scanner_.skipSpace();
  if (scanner_.peek() != '"') return false;
  for (; scanner_.take("\""); scanner_.skipSpace()) {
    for (char c = 0; (c = scanner_.peek()) != '"';) {
      if (c == '\0' || c == '\n' || c == '\r') return false;
      ++scanner_.offset;
      if (c != '\\') {
        text += c;
      } else if (!readEscape(text)) {
        return false;
      }
    }
    ++scanner_.offset;
    while (scanner_.peek() == ' ' || scanner_.peek() == '\t') ++scanner_.offset;
    // Anything else on the line means that the string held a bare quotation mark.
    if (!scanner_.atEnd() && !scanner_.atSpace() && !scanner_.at("\"") && !scanner_.at("#") && !scanner_.at("msg"))
      return false;
  }
  return findInvalidUtf8(text) == std::string_view::npos;
}

bool PoReader::next(PoEntry& entry) {
  entry = {};
  bool isSound = true;
  Field lastField = Field::None;
  for (scanner_.skipSpace(); !scanner_.atEnd(); scanner_.skipSpace()) {
    entry.place = scanner_.place();
    if (scanner_.take("#")) {
      const char kind = scanner_.peek();
      const bool saysFuzzy = takeLine().find("fuzzy") != std::string_view::npos;
      // The flags above an obsolete entry are its own.
      entry.fuzzy = kind != '~' && (entry.fuzzy || (kind == ',' && saysFuzzy));
      continue;
    }
    const std::string_view keyword = scanner_.takeName();
    // Of an entry with plural forms, only the first is read.
    const bool isOtherForm = !scanner_.take("[0]") && scanner_.take("[");
    while (isOtherForm && (isDigit(scanner_.peek()) || scanner_.peek() == ']')) ++scanner_.offset;
    if (std::string unused; (isOtherForm || isOneOf(keyword, {"msgid_plural", "domain"})) && readStrings(unused))
      continue;
    const Field field = meaningOf(kFields, keyword).value_or(Field::None);
    std::string& text =
        field == Field::Context ? entry.context : (field == Field::Source ? entry.source : entry.translation);
    // A field out of its order means that the entry before had no msgstr.
    const bool isMisplaced = field <= std::exchange(lastField, field);
    if (isMisplaced || !readStrings(text)) {
      if (isSound) {
        diagnostics_.warn("invalid-po", isMisplaced ? entry.place : scanner_.place(),
                          R"(An entry is msgctxt, msgid and msgstr, each in quotes, with \" and \\ for " and \.)");
      }
      isSound = false;
      takeLine();
    }
    if (field != Field::Translation) continue;
    if (!isSound) entry.translation.clear();
    return true;
  }
  return false;
}

}  // namespace palaver
