#include "session/turn_batch.h"

#include "session/payloads.h"

namespace palaver {

void TurnBatch::addStrings(std::initializer_list<std::string_view> strings) {
  for (const std::string_view string : strings) {
    numbers_.push_back(string.empty() ? 0 : utf16Length(string));
    if (!string.empty()) text_ += string;
  }
}

void TurnBatch::send(const LineEvent* line, std::span<const Choice> choices, const Story& story, Callbacks& callbacks) {
  numbers_.clear();
  text_.clear();
  numbers_.push_back(line == nullptr ? 0 : 1);
  if (line != nullptr) {
    numbers_.push_back(line->seen ? 1 : 0);
    numbers_.push_back(line->again ? 1 : 0);
    addStrings({line->id, line->speaker, line->character, line->text, line->face, knownTag(story, line->language),
                knownTag(story, line->speakerLanguage), extrasOf(*line)});
  }
  numbers_.push_back(nextIndex(choices));
  for (const Choice& choice : choices) {
    numbers_.push_back(choice.enabled ? 1 : 0);
    numbers_.push_back(choice.picked ? 1 : 0);
    addStrings({choice.id, choice.text, choice.reason, knownTag(story, choice.language),
                knownTag(story, choice.reasonLanguage), extrasOf(choice)});
  }
  callbacks.onTurn(numbers_, text_);
}

}  // namespace palaver
