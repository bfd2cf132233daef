#include "formats/speech/stage_reader.h"

namespace palaver {
namespace {

constexpr Keywords<DirectionKind, 2> kFades{{{"in", DirectionKind::FadeIn}, {"out", DirectionKind::FadeOut}}};

class StageReader {
 public:
  explicit StageReader(StoryBuilder& builder) : builder_(builder) {}

  void read(JsonField& field) {
    if (field.is("background")) {
      add({.kind = DirectionKind::Background, .name = nameOrNone(field)}, field);
    } else if (field.is("fade")) {
      add({field.oneOf(kFades)}, field);
    } else if (field.is("enter")) {
      readEntrances(field);
    } else if (field.is("leave")) {
      readExits(field);
    } else if (field.is("faces")) {
      readFaces(DirectionKind::Face, field);
    } else if (field.is("passingFaces")) {
      readFaces(DirectionKind::PassingFace, field);
    } else if (field.is("floor")) {
      builder_.addDefaultSpeaker(characterOf(field), field.value.place());
    } else if (field.is("box")) {
      add({.kind = DirectionKind::Box, .box = field.oneOf(kBoxPositionNames)}, field);
    } else if (field.is("sound")) {
      add({.kind = DirectionKind::Sound, .name = builder_.keep(field.keyOrEmpty())}, field);
    } else if (field.is("music")) {
      add({.kind = DirectionKind::Music, .name = nameOrNone(field)}, field);
    } else if (field.is("mix")) {
      add({.kind = DirectionKind::Mix, .name = builder_.keep(field.string())}, field);
    } else if (field.is("pauseMusic")) {
      add({field.boolean() ? DirectionKind::PauseMusic : DirectionKind::ResumeMusic}, field);
    } else if (field.is("clear")) {
      if (field.boolean()) add({DirectionKind::Clear}, field);
    } else {
      field.ignore();
    }
  }

 private:
  StringRef nameOrNone(const JsonField& field) {
    return builder_.keep(field.value.is(JsonType::False) ? "" : field.keyOrEmpty());
  }

  Index characterOf(const JsonField& field) { return builder_.useCharacter(field.string(), field.value.place()); }
  Index characterNaming(const JsonField& field) { return builder_.useCharacter(field.name(), field.keyPlace()); }

  void add(Direction direction, const JsonField& field) {
    direction.place = field.value.place();
    builder_.story.directions.push_back(direction);
  }

  void readEntrances(const JsonField& field) {
    if (!field.value.is(JsonType::Object)) {
      for (const JsonField& item : field.oneOrMany()) {
        add({.kind = DirectionKind::Enter, .character = characterOf(item)}, field);
      }
    }
    for (const JsonField& member : field.membersIfAny()) {
      const auto side = member.oneOf(kSideNames);
      add({.kind = DirectionKind::Enter, .side = side, .character = characterNaming(member)}, field);
    }
  }

  void readExits(const JsonField& field) {
    if (field.value.is(JsonType::True)) return add({DirectionKind::Leave}, field);
    for (const JsonField& item : field.oneOrMany()) {
      add({.kind = DirectionKind::Leave, .character = characterOf(item)}, field);
    }
  }

  void readFaces(DirectionKind kind, const JsonField& field) {
    for (JsonField& face : field.members()) {
      add({.kind = kind, .character = characterNaming(face), .name = nameOrNone(face)}, face);
    }
  }

  StoryBuilder& builder_;
};

}  // namespace

void readStageStep(const JsonField& step, StoryBuilder& builder) {
  const Index first = nextIndex(builder.story.directions);
  for (JsonField& member : step.members()) StageReader(builder).read(member);
  builder.addStageEffect(first, step.value.place());
}

}  // namespace palaver
