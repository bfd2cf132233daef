#include "tools/yarn/string_import.h"

#include <algorithm>

#include "formats/yarn/lexer.h"
#include "story/matching/ids.h"
#include "tools/yarn/typed_text.h"

namespace palaver {
namespace {

// Yarn Spinner's compiler takes out every other backslash, and leaves these for its markup parser.
bool staysEscaped(char c) { return c == '[' || c == ']' || c == ':'; }

std::string asInTable(std::span<const TypedPart> parts) {
  std::string text;
  uint32_t expressions = 0;
  for (const auto& [typed, isExpression] : parts) {
    if (isExpression) text += join({"{", formatNumber(expressions++), "}"});
    for (size_t at = 0; !isExpression && at < typed.size(); ++at) {
      if (typed[at] == '\\' && at + 1 < typed.size() && !staysEscaped(typed[at + 1])) ++at;
      text += typed[at];
    }
  }
  return text;
}

std::string asTyped(std::string_view text, std::span<const TypedPart> source) {
  std::string typed;
  for (Scanner scanner(text, 0); !scanner.atEnd(); ++scanner.offset) {
    const char c = scanner.peek();
    const std::string_view inside = c == '{' ? upTo(scanner.rest().substr(1), "{}") : "";
    // Text and expressions take turns among the parts.
    const double part = (2 * parseNumber(inside).value_or(-1)) + 1;
    if (part > 0 && part < static_cast<double>(source.size()) && std::ranges::all_of(inside, isDigit)) {
      typed += source[static_cast<size_t>(part)].text;
      scanner.offset += inside.size() + 1;
      continue;
    }
    // A number with no expression is left as it is, for the load to report.
    const bool isProse = c == '{' ? part < 0 && !inside.starts_with('$') : c == '\\' && !staysEscaped(scanner.peek(1));
    typed += join({isProse ? "\\" : "", std::string_view(&c, 1)});
  }
  return typed;
}

// Takes `Name:` off the front of a translation, and gives the name.
std::string_view takeName(std::string_view& text) {
  if (startsWith(text, "[character ")) {
    takeUpTo(text, "]");
    return {};
  }
  const size_t colon = std::min(text.find(':'), text.find("："));
  if (colon == std::string_view::npos || colon == 0 || text[colon - 1] == '\\') return {};
  const std::string_view name = text.substr(0, colon);
  const std::string_view rest = text.substr(colon + (text[colon] == ':' ? 1 : std::string_view("：").size()));
  if (isDigit(name.back()) && !rest.empty() && isDigit(rest[0])) return {};
  text = rest;
  return trimAnySpace(name);
}

}  // namespace

std::vector<ImportedString> importYarnStrings(const LoadResult& loaded, std::span<const std::string> ids,
                                              std::span<const std::string> texts) {
  const Story& story = *loaded.story;
  std::vector<yarn::Token> tokens;
  Diagnostics reportedByLoad;
  for (const SourceFile& file : loaded.files) {
    if (dialectOf(file.name) == Dialect::Yarn) yarn::lex(file, tokens, reportedByLoad);
  }
  NameMap tagged;
  for (Index node = 0; node < story.nodes.size(); ++node) {
    if (story.nodes[node].idSource == IdSource::Tag) addName(tagged, join({"line:", story.idOf(node)}), node);
  }

  std::vector<ImportedString> imported;
  std::vector<uint8_t> isNamed(story.characters.items.size());
  for (Index row = 0; row < std::min(ids.size(), texts.size()); ++row) {
    const Index index = findName(tagged, trim(ids[row]));
    if (index == kNone) continue;
    const Node& node = story.nodes[index];
    const auto token = std::ranges::lower_bound(tokens, node.place, {}, &yarn::Token::place);
    if (token == tokens.end() || token->place != node.place) continue;
    const std::vector<TypedPart> parts = splitTyped(token->text.text());

    Scanner scanner(trimAnySpace(texts[row]), 0);
    const bool fuzzy = scanner.take("(NEEDS UPDATE)");
    std::string_view text = trimAnySpace(scanner.rest());
    const std::string_view name = node.text.size < token->text.size ? takeName(text) : "";
    imported.push_back({row, pathText(story, index), asTyped(trimAnySpace(text), parts), asInTable(parts), fuzzy});
    if (name.empty() || node.speaker >= isNamed.size() || std::exchange(isNamed[node.speaker], 1) != 0) continue;
    imported.push_back({row, fill("name:{}", {story.view(story.characters[node.speaker].id)}), asTyped(name, parts)});
  }
  return imported;
}

}  // namespace palaver
