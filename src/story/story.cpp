#include "story/story.h"

#include <algorithm>

namespace palaver {

Story::Story() {
  logic.emplace_back();
  deliveries.emplace_back();
  languages.emplace_back("en");
}

Place Story::placeOf(Expression expression) const { return std::ranges::min(expression.of(ops), {}, &Op::place).place; }

Value Story::constantValue(Expression expression) const {
  if (const auto text = constantString(expression)) return Value::ofString(*text);
  const bool isNegated = expression.count == 2 && ops[expression.first + 1].code == OpCode::Negate;
  if (expression.count != 1 && !isNegated) return {};
  const Op& op = ops[expression.first];
  if (op.code == OpCode::Number) return Value::ofNumber(isNegated ? -op.number : op.number);
  return op.code == OpCode::Boolean ? Value::ofBoolean(op.number != 0) : Value{};
}

std::optional<std::string_view> Story::constantString(Expression expression) const {
  if (expression.count != 1 || ops[expression.first].code != OpCode::String) return std::nullopt;
  return strings[ops[expression.first].operand];
}

std::string_view nameOf(const Effect& effect, const Story& story) {
  if (effect.kind != EffectKind::Action) return {};
  return story.constantString(story.words[effect.parts.first].value).value_or("");
}

bool changesGame(const Story& story, std::string_view action) {
  const Index profile = story.actions.find(action);
  return profile == kNone ? action != kWaitAction : story.actions[profile].changesGame;
}

Status checkConversation(const Story& story, std::string_view key) {
  if (story.conversations.find(key) != kNone) return {};
  return {
      "unknown-conversation",
      story.files.empty() ? "There is no conversation {q}. No story is loaded." : "There is no conversation {q}.{?}",
      {key, nearestName(story.conversations.names, key)}};
}

Diagnostic errorAt(const Story& story, const char* code, Place place, const char* form, Parts parts) {
  Diagnostics diagnostics;
  diagnostics.error(code, place, form, parts);
  return std::move(diagnostics.locate(story.files).front());
}

}  // namespace palaver
