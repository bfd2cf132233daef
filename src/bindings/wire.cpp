#include "bindings/wire.h"

#include "base/text.h"

namespace palaver {
namespace {

constexpr size_t kHeaderWords = 4;

uint32_t flags(bool first, bool second) { return (first ? 1U : 0U) | (second ? 2U : 0U); }

void writeDiagnostic(JsonWriter& json, const Diagnostic& diagnostic) {
  json.beginObject();
  json.key("severity").string(diagnostic.severity == Severity::Error ? "error" : "warning");
  json.key("code").string(diagnostic.code).key("file").string(diagnostic.file);
  json.key("line").number(diagnostic.line).key("column").number(diagnostic.column);
  json.key("message").string(diagnostic.message).endObject();
}

}  // namespace

void writeDiagnostics(JsonWriter& json, const std::vector<Diagnostic>& diagnostics) {
  json.beginArray();
  for (const Diagnostic& diagnostic : diagnostics) writeDiagnostic(json, diagnostic);
  json.endArray();
}

void Wire::add(const Event& event) {
  std::visit([this](const auto& payload) { write(payload); }, event);
}

void Wire::add(const Refusal& refusal) {
  json_.beginObject().key("code").string(refusal.code).key("message").string(refusal.message);
  writeDiagnostics(json_.key("diagnostics"), refusal.diagnostics);
  json_.endObject();
  other("refusal");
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
  text_ += text;
}

void Wire::other(std::string_view name) {
  begin(Record::Other);
  string(name);
  string(json_.text());
  json_.reset();
}

void Wire::write(const LineEvent& line) {
  begin(Record::Line);
  words_.push_back(flags(line.seen, line.again));
  for (const std::string_view part : {line.id, line.speaker, line.text, line.face}) string(part);
}

void Wire::write(const ChoicesEvent& event) {
  begin(Record::Choices);
  words_.push_back(event.choices.size());
  for (const Choice& choice : event.choices) {
    words_.push_back(flags(choice.enabled, choice.picked));
    for (const std::string_view part : {choice.id, choice.text, choice.reason}) string(part);
  }
}

void Wire::write(const ActionEvent& action) {
  json_.beginObject().key("ticket").number(action.ticket);
  json_.key("action").beginObject().key("name").string(action.name).key("args").beginArray();
  for (const Value& argument : action.arguments) argument.write(json_);
  json_.endArray().key("text").string(action.text).endObject().endObject();
  other("action");
}

void Wire::write(const ChangeEvent& change) {
  json_.beginObject().key("name").string(change.name);
  if (change.value.type != Type::None) change.value.write(json_.key("value"));
  if (change.previous.type != Type::None) change.previous.write(json_.key("previous"));
  json_.endObject();
  other("change");
}

void Wire::write(const EndEvent& end) {
  json_.beginObject().key("conversation").string(end.conversation).key("reason").string(nameOf(end.reason)).endObject();
  other("end");
}

void Wire::write(const ErrorEvent& error) {
  writeDiagnostic(json_, error.diagnostic);
  other("error");
}

}  // namespace palaver
