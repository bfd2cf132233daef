#include "bindings/wire.h"

#include "base/text.h"
#include "bindings/payloads.h"

namespace palaver {
namespace {

constexpr size_t kHeaderWords = 4;

uint32_t flags(bool first, bool second, bool third, Index language, Index otherLanguage) {
  return (first ? 1U : 0U) | (second ? 2U : 0U) | (third ? 4U : 0U) | (language << 3U) | (otherLanguage << 17U);
}

}  // namespace

void Wire::add(const Event& event) {
  std::visit([this](const auto& payload) { pack(payload); }, event);
}

void Wire::add(const Refusal& refusal) { other("refusal", refusal, 0); }

void Wire::addLanguages(const Story& story) {
  json_.beginArray();
  for (const Language& language : story.languages) {
    if (story.statesLanguage || story.languages.size() > 1) json_.string(language.tag);
  }
  json_.endArray();
  other("languages");
}

void Wire::addText(std::string_view text) {
  begin(Record::Text);
  string(text);
}

uintptr_t Wire::seal(Waiting waiting) {
  words_[0] = static_cast<uint32_t>(waiting);
  words_[1] = reinterpret_cast<uintptr_t>(text_.data());
  words_[2] = text_.size();
  words_[3] = records_;
  return reinterpret_cast<uintptr_t>(words_.data());
}

void Wire::clear() {
  words_.resize(kHeaderWords);
  text_.clear();
  records_ = 0;
}

void Wire::begin(Record record) {
  ++records_;
  words_.push_back(static_cast<uint32_t>(record));
}

void Wire::string(std::string_view text) {
  words_.push_back(utf16Length(text));
  if (!text.empty()) text_ += text;
}

void Wire::takeJson() {
  string(json_.text());
  json_.reset();
}

void Wire::other(std::string_view name, uint32_t ticket) {
  begin(Record::Other);
  string(name);
  takeJson();
  words_.push_back(ticket);
}

template <typename Payload>
void Wire::other(std::string_view name, const Payload& payload, uint32_t ticket) {
  write(json_, payload);
  other(name, ticket);
}

void Wire::pack(const LineEvent& line) {
  const bool hasExtras = !line.spans.empty() || !line.cues.empty() || !line.tags.empty() || !line.voice.name.empty();
  begin(Record::Line);
  words_.push_back(flags(line.seen, line.again, hasExtras, line.language, line.speakerLanguage));
  for (const std::string_view part : {line.id, line.speaker, line.character, line.text, line.face}) string(part);
  if (!hasExtras) return;
  writeExtras(json_, line);
  takeJson();
}

void Wire::pack(const ChoicesEvent& event) {
  begin(Record::Choices);
  words_.push_back(event.choices.size());
  for (const Choice& choice : event.choices) {
    const bool hasExtras = !choice.spans.empty() || !choice.tags.empty() || !choice.reason.empty();
    words_.push_back(flags(choice.enabled, choice.picked, hasExtras, choice.language, choice.reasonLanguage));
    string(choice.id);
    string(choice.text);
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
