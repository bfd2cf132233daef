#include "bindings/wire.h"

#include "base/byte_scan.h"

namespace palaver {
namespace {

constexpr size_t kHeaderWords = 4;

uint32_t flags(bool first, bool second, bool third, Index language, Index otherLanguage) {
  return (first ? 1U : 0U) | (second ? 2U : 0U) | (third ? 4U : 0U) | (language << 3U) | (otherLanguage << 17U);
}

}  // namespace

void Wire::add(const Event& event) {
  // Unlike std::visit, this needs no table of functions.
  const auto packIfHeld = [&]<typename... Payloads>(const std::variant<Payloads...>& held) {
    ((std::holds_alternative<Payloads>(held) ? pack(*std::get_if<Payloads>(&held)) : void()), ...);
  };
  packIfHeld(event);
}

void Wire::add(const Refusal& refusal) { other("refusal", refusal, 0); }

void Wire::beginStory(const Story& story) {
  kept_.clear();
  kept_.resize(story.slotCount());
  keptCount_ = 0;
  json_.beginArray();
  for (const Language& language : story.languages) {
    if (story.statesLanguage || story.languages.size() > 1) json_.string(language.tag);
  }
  json_.endArray();
  other("story");
}

void Wire::addText(std::string_view text) {
  begin(Record::Text);
  string(text);
}

void Wire::addCall(std::string_view name, std::span<const Value> arguments) {
  json_.beginArray().stringOrNull(name);
  for (const Value& argument : arguments) argument.write(json_);
  json_.endArray();
  other("call");
}

uintptr_t Wire::seal(Waiting waiting) {
  words_[0] = static_cast<uint32_t>(waiting);
  words_[1] = reinterpret_cast<uintptr_t>(text_.data());
  words_[2] = text_.size();
  words_[3] = std::exchange(records_, 0);
  return reinterpret_cast<uintptr_t>(words_.data());
}

void Wire::begin(Record record) {
  if (records_++ == 0) {
    words_.clear();
    words_.spare(kHeaderWords);
    words_.claim(kHeaderWords);
    text_.clear();
  }
  number(static_cast<uint32_t>(record));
}

void Wire::number(uint32_t number) {
  *words_.spare(1) = number;
  words_.claim(1);
}

// A block may be read past the text's end, which is harmless here: the allocator keeps more than that after the last.
void Wire::string(std::string_view text) {
  char* copy = text_.spare(text.size() + scan::kWidth);
  text_.claim(text.size());
  uint32_t length = 0;
  for (size_t at = 0; at < text.size(); at += scan::kWidth) {
    const scan::Block block = scan::load(text.data() + at);
    std::memcpy(copy + at, &block, scan::kWidth);
    length += scan::utf16Units(block, text.size() - at < scan::kWidth ? text.size() - at : scan::kWidth);
  }
  number(length);
}

void Wire::pair(Index slot, std::string_view id, std::string_view text) {
  if (slot != kNone && kept_[slot] != 0) return number(kept_[slot]);
  if (slot != kNone) kept_[slot] = 2 + keptCount_++;
  number(slot != kNone ? 1 : 0);
  string(id);
  string(text);
}

void Wire::takeJson() {
  string(json_.text());
  json_.reset();
}

void Wire::other(const char* name, uint32_t ticket) {
  begin(Record::Other);
  string(name);
  takeJson();
  number(ticket);
}

template <typename Payload>
void Wire::other(const char* name, const Payload& payload, uint32_t ticket) {
  write(json_, payload);
  other(name, ticket);
}

void Wire::pack(const LineEvent& line) {
  const bool hasExtras = !line.spans.empty() || !line.cues.empty() || !line.tags.empty() || !line.voice.name.empty();
  begin(Record::Line);
  number(flags(line.seen, line.again, hasExtras, line.language, line.speakerLanguage));
  pair(line.slot, line.id, line.text);
  pair(line.speakerSlot, line.character, line.speaker);
  string(line.face);
  if (!hasExtras) return;
  writeExtras(json_, line);
  takeJson();
}

void Wire::pack(const ChoicesEvent& event) {
  begin(Record::Choices);
  number(event.choices.size());
  for (const Choice& choice : event.choices) {
    const bool hasExtras = !choice.spans.empty() || !choice.tags.empty() || !choice.reason.empty();
    number(flags(choice.enabled, choice.picked, hasExtras, choice.language, choice.reasonLanguage));
    pair(choice.slot, choice.id, choice.text);
    if (!hasExtras) continue;
    writeExtras(json_, choice);
    takeJson();
  }
}

void Wire::pack(const ActionEvent& action) { other("action", action, action.ticket); }
void Wire::pack(const StageEvent& stage) { other("stage", stage, stage.ticket); }
void Wire::pack(const BubbleEvent& bubble) { other("bubble", bubble, 0); }
void Wire::pack(const ChangeEvent& change) { other("change", change, 0); }
void Wire::pack(const EndEvent& end) { other("end", end, 0); }
void Wire::pack(const ErrorEvent& error) { other("error", error.diagnostic, 0); }

}  // namespace palaver
