#include "formats/po/po_reader.h"

#include "base/text.h"

#include <utility>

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
  std::string tag;
  for (Scanner fields(header.translation, 0); !fields.atEnd() && header.source.empty(); ++fields.offset) {
    if ((fields.offset > 0 && fields.text()[fields.offset - 1] != '\n') || !fields.take("Language:")) continue;
    while (fields.peek() == ' ') ++fields.offset;
    // Gettext writes pt_BR and sr@latin.
    for (char c = 0; c = fields.peek(), isNamePart(c) || c == '-' || c == '@'; ++fields.offset)
      tag += c == '_' || c == '@' ? '-' : c;
    break;
  }
  return tag;
}

std::string_view PoReader::takeLine() {
  const size_t start = scanner_.offset;
  while (!scanner_.atEnd() && scanner_.peek() != '\n' && scanner_.peek() != '\r') ++scanner_.offset;
  return scanner_.from(start);
}

bool PoReader::readStrings(std::string& text) {
  constexpr std::string_view kEscapes = "ntr\"'\\";
  scanner_.skipSpace();
  if (scanner_.peek() != '"') return false;
  for (; scanner_.take("\""); scanner_.skipSpace()) {
    for (char c = 0; (c = scanner_.peek()) != '"'; ++scanner_.offset) {
      if (c == '\0' || c == '\n' || c == '\r') return false;
      if (c == '\\') {
        const size_t escape = kEscapes.find(scanner_.peek(1));
        if (escape == std::string_view::npos) return false;
        c = "\n\t\r\"'\\"[escape];
        ++scanner_.offset;
      }
      text += c;
    }
    ++scanner_.offset;
    while (scanner_.peek() == ' ' || scanner_.peek() == '\t') ++scanner_.offset;
    // Anything more on the line means that the string held a bare quotation mark.
    if (!scanner_.atEnd() && !isSpace(scanner_.peek())) return false;
  }
  return true;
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
    const Field field = meaningOf(kFields, scanner_.takeName()).value_or(Field::None);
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
