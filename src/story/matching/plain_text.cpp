#include "story/matching/plain_text.h"

#include "base/number.h"

namespace palaver {
namespace {

// The length of the markup that the text begins with. Zero for prose, such as `[Lie]` or `a < b`.
size_t markupLength(const std::string_view& text) {
  const size_t end = findAny(text, text.front() == '[' ? "[]" : "<>", 1);
  if (end == text.size() || text[end] == text.front()) return 0;
  const std::string_view inside = text.substr(1, end - 1);
  const std::string_view name = upTo(inside, " =");
  // These hold words of the line.
  if (isOneOf(name, {"select", "plural", "ordinal"})) return 0;
  const bool isMarkup = inside.starts_with('/') || inside.ends_with('/') || findTag(name) != Tag::Own ||
                        text.find(join({"[/", name, "]"})) != std::string_view::npos;
  return isMarkup ? end + 1 : 0;
}

// What a word processor types in place of a plain character.
constexpr Keywords<char, 5> kLookalikes{{{"‘", '\''}, {"’", '\''}, {"“", '"'}, {"”", '"'}, {"\u00A0", ' '}}};

}  // namespace

void appendPlainText(const std::string_view& typed, std::string& plain) {
  const size_t start = plain.size();
  plain.resize(start + typed.size());
  char* const first = plain.data() + start;
  char* end = first;
  for (size_t at = 0; at < typed.size();) {
    char c = typed[at];
    size_t length = c == '[' || c == '<' ? markupLength(typed.substr(at)) : 0;
    if (length == 0) {
      length = 1;
      if (c == '\xE2' || c == '\xC2') {
        const std::string_view character = typed.substr(at, c == '\xE2' ? 3 : 2);
        if (const std::optional<char> usual = meaningOf(kLookalikes, character)) {
          c = *usual;
          length = character.size();
        }
      }
      if (isSpace(c)) c = ' ';
      if (c != ' ' || (end != first && end[-1] != ' ')) *end++ = c;
    }
    at += length;
  }
  if (end != first && end[-1] == ' ') --end;
  plain.resize(start + static_cast<size_t>(end - first));
}

LogicText::LogicText(const Story& story) : story_(story) {
  for (const Variable& variable : story.variables.items) names_.push_back(story.view(variable.name));
  for (Index rename = nextIndex(story.renames.items); rename-- > 0;) {
    const std::string_view former = story.view(story.renames[rename].former);
    const std::string_view current = story.renamed(former);
    if (!former.starts_with('$') || !current.starts_with('$')) continue;
    if (const Index variable = story.variables.find(current.substr(1)); variable != kNone)
      names_[variable] = former.substr(1);
  }
}

void LogicText::append(const Expression& expression, std::string& text) const {
  for (const Op& op : expression.of(story_.ops)) {
    if (!text.empty()) text += ' ';
    switch (op.code) {
      case OpCode::Number:
      case OpCode::Boolean: text += formatNumber(op.number); break;
      case OpCode::String: appendPlainText(story_.view(story_.strings[op.operand]), text); break;
      case OpCode::Variable: text += names_[op.operand]; break;
      case OpCode::HostCall: text += story_.view(story_.functions[op.operand].name); break;
      default: text += signatureOf(op).symbol;
    }
  }
}

void LogicText::append(const Effect& effect, std::string& text) const {
  if (effect.kind == EffectKind::Action) {
    for (const Word& word : effect.parts.of(story_.words)) append(word.value, text);
    return;
  }
  if (effect.variable == kNone) return append(effect.value, text);
  text += names_[effect.variable];
  text += " =";
  const Index enumCase = story_.caseOf(effect.variable, story_.constantValue(effect.value));
  if (enumCase == kNone) return append(effect.value, text);
  text += story_.view(story_.cases[enumCase].name);
}

}  // namespace palaver
