#include "formats/speech/speech_reader.h"

#include "formats/speech/declaration_reader.h"
#include "formats/speech/element_reader.h"

namespace palaver {
namespace {

// Gathers a pattern's keys, which may come in any order, and may share their object with declarations.
class PatternReader {
 public:
  PatternReader(JsonValue pattern, StoryBuilder& builder, std::vector<SpeechPart>* parts)
      : pattern_(pattern), builder_(builder), parts_(parts) {}

  bool readKey(JsonField& field) {
    if (field.is("elements")) {
      elements_ = field.entry();
    } else if (field.is("start")) {
      start_ = field.entry();
    } else if (field.is("name")) {
      name_ = field.string();
    } else if (field.is("speaker")) {
      const std::string_view id = field.string();
      speaker_ = id.empty() ? kNone : builder_.useCharacter(id, field.value.place());
    } else if (field.is("leavable")) {
      isLeavable_ = field.boolean();
    } else if (field.is("key")) {
      key_ = field.key();
      keyPlace_ = field.value.place();
    } else {
      return false;
    }
    return true;
  }

  [[nodiscard]] bool found() const { return elements_ || start_; }

  void finishAsFile(const SourceFile& file) {
    if (key_) {
      builder_.beginConversation(*key_, keyPlace_);
    } else {
      builder_.beginConversation(file);
    }
    finish(pattern_.place());
  }

  void finishAsEntry(const JsonField& entry) {
    if (key_ && !sameText(*key_, entry.name())) {
      builder_.diagnostics.warn("ignored-key", keyPlace_, "This conversation's key is {q}.", {entry.name()});
    }
    builder_.beginConversation(entry.name(), entry.keyPlace());
    finish(entry.keyPlace());
  }

 private:
  void finish(Place place) {
    Diagnostics& diagnostics = builder_.diagnostics;
    if (!start_) {
      diagnostics.error("missing-start", place, R"(Add "start" with the first element's key.)");
    } else if (const JsonField start(start_, diagnostics); const auto id = start.key()) {
      builder_.refer(kNone, StoryBuilder::Slot::Start, *id, start.value.place());
    }
    if (!speaker_) speaker_ = name_.empty() ? kDefaultSpeaker : builder_.intern(builder_.story.characters, name_);
    builder_.isLeavable = isLeavable_;
    ElementReader reader(builder_, *speaker_);
    builder_.speechParts = parts_;
    builder_.note({.kind = SpeechPart::Kind::Pattern, .value = pattern_, .conversation = builder_.conversationKey()});
    if (elements_) reader.readElements(JsonField(elements_, diagnostics));
    builder_.speechParts = nullptr;
    builder_.endConversation();
  }

  JsonValue pattern_;
  bool isLeavable_ = true;
  StoryBuilder& builder_;
  std::vector<SpeechPart>* parts_;
  JsonEntry elements_;
  JsonEntry start_;
  std::string_view name_;
  std::optional<Index> speaker_;
  std::optional<std::string_view> key_;
  Place keyPlace_ = 0;
};

void readCollectionEntry(const JsonField& entry, StoryBuilder& builder, std::vector<SpeechPart>* parts) {
  if (!entry.isObject()) return;
  PatternReader pattern(entry.value, builder, parts);
  for (JsonField& field : entry.members()) {
    if (!pattern.readKey(field) && !readDeclarationKey(field, builder)) field.ignore();
  }
  pattern.finishAsEntry(entry);
}

}  // namespace

void readSpeech(JsonValue root, const SourceFile& file, StoryBuilder& builder, std::vector<SpeechPart>* parts) {
  PatternReader pattern(root, builder, parts);
  bool recognised = false;
  for (JsonField& field : JsonField(root, builder.diagnostics).membersIfAny()) {
    if (field.is("conversations")) {
      recognised = true;
      for (JsonField& entry : field.members()) readCollectionEntry(entry, builder, parts);
    } else if (field.is("host")) {
      recognised = true;
      if (field.isObject()) builder.hostFiles.push_back(file.start);
    } else if (readDeclarationKey(field, builder)) {
      recognised = true;
    } else if (!pattern.readKey(field)) {
      field.ignore();
    }
  }
  if (pattern.found()) {
    pattern.finishAsFile(file);
  } else if (!recognised) {
    builder.diagnostics.error("unknown-format", root.place(), R"(A speech file needs "elements" or "conversations".)");
  }
}

}  // namespace palaver
