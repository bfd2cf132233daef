#include "session/payloads.h"

namespace palaver {

// The parts of payloads. They are outside an unnamed namespace, where the templates of json_output.h would not find
// them.

static void write(JsonOutput& json, const AssetView& asset) {
  if (asset.name.empty()) return write(json, Value{});
  JsonObject(json).add("name", asset.name).add("url", orNull(asset.url));
}

static void write(JsonOutput& json, const Portrait& portrait) {
  if (portrait.url.empty()) return write(json, Value{});
  JsonObject object(json);
  object.add("url", portrait.url).add("column", portrait.column).add("row", portrait.row);
  object.add("columns", portrait.columns).add("rows", portrait.rows);
}

static void write(JsonOutput& json, const Actor& actor) {
  JsonObject object(json);
  object.add("id", actor.id).add("side", wordFor(kSideNames, actor.side)).add("face", orNull(actor.face));
  object.add("mirrored", actor.mirrored).add("speaking", actor.speaking).add("portrait", actor.portrait);
}

static void write(JsonOutput& json, const Span::OwnTag& tag) {
  JsonObject(json).add("name", tag.name).add("value", tag.value);
}

static void write(JsonOutput& json, const Span& span) {
  static constexpr Keywords<Tag, 6> kEffects{{{"bold", Tag::Bold},
                                              {"italic", Tag::Italic},
                                              {"underline", Tag::Underline},
                                              {"strike", Tag::Strike},
                                              {"wave", Tag::Wave},
                                              {"shake", Tag::Shake}}};
  JsonObject object(json);
  object.add("start", span.start).add("end", span.end);
  for (const auto [name, tag] : kEffects) {
    if (((span.effects >> static_cast<unsigned>(tag)) & 1U) != 0) object.add(name, true);
  }
  if (!span.color.empty()) object.add("color", span.color);
  if (span.size != 1) object.add("size", span.size);
  if (!span.tags.empty()) object.add("tags", std::span(span.tags));
}

static void write(JsonOutput& json, const SaveNote& note) {
  JsonObject(json).add("code", note.code).add("message", note.message);
}

static void addStyling(JsonObject& object, const LineEvent& line) {
  object.add("spans", line.spans).add("tags", line.tags).add("voice", line.voice);
}

void addMembers(JsonObject& object, const Diagnostic& diagnostic) {
  object.add("severity", std::string_view(diagnostic.severity == Severity::Error ? "error" : "warning"));
  object.add("code", diagnostic.code).add("file", diagnostic.file);
  object.add("line", diagnostic.line).add("column", diagnostic.column).add("message", diagnostic.message);
}

void write(JsonOutput& json, const Diagnostic& diagnostic) {
  JsonObject object(json);
  addMembers(object, diagnostic);
}

void write(JsonOutput& json, const Refusal& refusal) {
  JsonObject(json).add("code", refusal.code).add("message", refusal.message).add("diagnostics", refusal.diagnostics);
}

void write(JsonOutput& json, const StageEvent& event) {
  static constexpr Keywords<Fade, 2> kFades{{{"in", Fade::In}, {"out", Fade::Out}}};
  const StageView& view = event.view;
  JsonObject object(json);
  object.add("actors", view.actors).add("background", AssetView{view.background, view.backgroundUrl});
  object.add("dark", view.dark);
  object.add("box", orNull(view.box == BoxPosition::Default ? "" : wordFor(kBoxPositionNames, view.box)));
  if (view.musicUrl.empty()) {
    object.add("music", Value{});
  } else {
    JsonObject music(object.key("music"));
    music.add("track", view.music).add("mix", orNull(view.mix)).add("url", view.musicUrl);
    music.add("paused", view.musicPaused);
  }
  object.add("fade", orNull(wordFor(kFades, event.fade))).add("sounds", event.sounds);
  object.add("holds", event.holds).add("instant", event.instant);
}

void write(JsonOutput& json, const BubbleEvent& event, const Story& story) {
  JsonObject object(json);
  object.add("npc", event.npc).add("showing", event.bubble != nullptr);
  if (!event.bubble) return;
  const LineEvent& line = event.bubble->line;
  object.add("id", line.id).add("speaker", orNull(line.speaker)).add("character", orNull(line.character));
  object.add("text", line.text).add("duration", event.bubble->duration);
  object.add("language", orNull(knownTag(story, line.language)));
  object.add("speakerLanguage", orNull(knownTag(story, line.speakerLanguage)));
  object.add("cast", std::span(event.bubble->cast));
  addStyling(object, line);
}

void write(JsonOutput& json, const ChangeEvent& change) {
  JsonObject object(json);
  object.add("name", change.name);
  if (change.value.type != Type::None) object.add("value", change.value);
  if (change.previous.type != Type::None) object.add("previous", change.previous);
}

void write(JsonOutput& json, const EndEvent& end) {
  JsonObject(json).add("conversation", end.conversation).add("reason", wordFor(kEndReasonNames, end.reason));
}

void write(JsonOutput& json, const History& history) {
  const JsonArray list(json);
  for (size_t index = 0; index < history.size(); ++index) {
    const History::Entry& entry = history[index];
    JsonObject(json).add("speaker", orNull(entry.speaker)).add("text", entry.text).add("choice", orNull(entry.choice));
  }
}

void write(JsonOutput& json, const Restored& restored) {
  JsonObject(json).add("outcome", wordFor(kOutcomeNames, restored.outcome)).add("notes", restored.notes);
}

void write(JsonOutput& json, const AssetList& assets) {
  JsonObject(json).add("images", std::span(assets.images)).add("sounds", std::span(assets.sounds));
}

void writeCharacters(JsonOutput& json, const Story& story) {
  const JsonArray list(json);
  for (const Character& character : story.characters.items) {
    JsonObject object(json);
    object.add("id", story.view(character.id)).add("color", orNull(story.view(character.color)));
    if (!character.blip.url.empty()) {
      JsonObject(object.key("blip")).add("url", story.view(character.blip.url));
    } else if (character.pitch > 0) {
      JsonObject(object.key("blip")).add("pitch", character.pitch).add("wave", wordFor(kWaveNames, character.wave));
    } else {
      object.add("blip", Value{});
    }
  }
}

void writeTypingPlan(JsonOutput& json, const std::span<const TypingStep>& steps,
                     const std::span<const uint32_t>& ends) {
  JsonObject plan(json);
  plan.add("duration", steps.back().time);
  const JsonArray list(plan.key("steps"));
  for (size_t index = 0; index + 1 < steps.size(); ++index) {
    JsonObject(json).add("end", ends[index]).add("time", steps[index].time).add("blip", steps[index].blip);
  }
}

std::string extrasOf(const LineEvent& line) {
  if (line.spans.empty() && line.cues.empty() && line.tags.empty() && line.voice.name.empty()) return {};
  return toJson([&](JsonOutput& json) {
    JsonObject object(json);
    addStyling(object, line);
    JsonArray offsets(object.key("actionOffsets"));
    for (const Cue& cue : line.cues) {
      if (cue.kind == Cue::Kind::Action) offsets.add(cue.offset);
    }
  });
}

std::string extrasOf(const Choice& choice) {
  if (choice.spans.empty() && choice.tags.empty() && !choice.hidden) return {};
  return toJson([&](JsonOutput& json) {
    JsonObject extras(json);
    extras.add("spans", choice.spans).add("tags", choice.tags);
    if (choice.hidden) extras.add("hidden", true);
  });
}

std::string_view knownTag(const Story& story, Index language) {
  return story.settings.statesLanguage || story.languages.size() > 1 ? story.view(story.languages[language].tag)
                                                                     : std::string_view();
}

}  // namespace palaver
