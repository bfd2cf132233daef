#include "story/story.h"

#include <algorithm>

#include "base/spelling.h"

namespace palaver {

Place Story::placeOf(Expression expression) const { return std::ranges::min(expression.of(ops), {}, &Op::place).place; }

std::optional<std::string_view> Story::constantString(Expression expression) const {
  if (expression.count != 1 || ops[expression.first].code != OpCode::String) return std::nullopt;
  return strings[ops[expression.first].operand];
}

std::string_view nameOf(const Effect& effect, const Story& story) {
  if (effect.kind != EffectKind::Action) return {};
  return story.constantString(story.words[effect.parts.first].value).value_or("");
}

Status checkConversation(const Story& story, std::string_view key) {
  if (story.conversations.find(key) != kNone) return {};
  return {"unknown-conversation",
          {"There is no conversation ", quote(key), ".",
           story.files.empty() ? " No story is loaded." : didYouMean(story.conversations.names.nearest(key))}};
}

Diagnostic errorAt(const Story& story, std::string_view code, Place place, Message message) {
  Diagnostics diagnostics;
  diagnostics.error(code, place, message);
  return diagnostics.locate(story.files).front();
}

}  // namespace palaver
