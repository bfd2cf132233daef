#include "session/turn_batch.h"

#include "session/payloads.h"

namespace palaver {

void TurnBatch::add(bool firstFlag, bool secondFlag, std::initializer_list<std::string_view> strings) {
  const std::span<uint32_t> room = std::span(numbers_).subspan(numbersUsed_);
  size_t used = 0;
  room[used++] = firstFlag ? 1 : 0;
  room[used++] = secondFlag ? 1 : 0;
  for (const std::string_view string : strings) {
    room[used++] = string.empty() ? 0 : utf16Length(string);
    if (!string.empty()) text_.add(string);
  }
  numbersUsed_ += used;
}

void TurnBatch::send(const LineEvent* line, const std::span<const Choice>& choices, const Story& story,
                     Callbacks& callbacks) {
  constexpr size_t kNumbersALine = 10;
  constexpr size_t kNumbersAResponse = 8;
  numbers_.resize(2 + (line == nullptr ? 0 : kNumbersALine) + (choices.size() * kNumbersAResponse));
  numbersUsed_ = 0;
  text_.bytes.clear();
  numbers_[numbersUsed_++] = line == nullptr ? 0 : 1;
  if (line != nullptr) {
    add(line->seen, line->again,
        {line->id, line->speaker, line->character, line->text, line->face, knownTag(story, line->language),
         knownTag(story, line->speakerLanguage), extrasOf(*line)});
  }
  numbers_[numbersUsed_++] = nextIndex(choices);
  for (const Choice& choice : choices) {
    add(choice.enabled, choice.picked,
        {choice.id, choice.text, choice.reason, knownTag(story, choice.language),
         knownTag(story, choice.reasonLanguage), extrasOf(choice)});
  }
  callbacks.onTurn(numbers_, {text_.bytes.data(), text_.bytes.size()});
}

}  // namespace palaver
