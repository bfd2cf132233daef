#include "bindings/payloads.h"

namespace palaver {
namespace {

void writeAsset(JsonWriter& json, std::string_view name, std::string_view url) {
  if (name.empty()) {
    json.null();
    return;
  }
  json.beginObject().key("name").string(name).key("url").stringOrNull(url).endObject();
}

void writeActor(JsonWriter& json, const Actor& actor) {
  json.beginObject().key("id").string(actor.id).key("side").string(wordAt(kSideNames, static_cast<size_t>(actor.side)));
  json.key("face").stringOrNull(actor.face).key("mirrored").boolean(actor.mirrored);
  json.key("speaking").boolean(actor.speaking).key("portrait");
  const Portrait& portrait = actor.portrait;
  if (portrait.url.empty()) {
    json.null();
  } else {
    json.beginObject()
        .key("url")
        .string(portrait.url)
        .key("column")
        .number(portrait.column)
        .key("row")
        .number(portrait.row);
    json.key("columns").number(portrait.columns).key("rows").number(portrait.rows).endObject();
  }
  json.endObject();
}

void writeStyling(JsonWriter& json, const LineEvent& line) {
  writeList(json.key("spans"), line.spans);
  writeList(json.key("tags"), line.tags);
  writeAsset(json.key("voice"), line.voice.name, line.voice.url);
}

}  // namespace

void write(JsonWriter& json, std::string_view text) { json.string(text); }

void write(JsonWriter& json, const Value& value) { value.write(json); }

void write(JsonWriter& json, const Named<Conversation>& conversations) {
  json.beginArray();
  for (const Conversation& conversation : conversations.items) {
    if (!conversation.hidden) json.string(conversation.key);
  }
  json.endArray();
}

void write(JsonWriter& json, const Diagnostic& diagnostic) {
  writeMembers(json.beginObject(), diagnostic);
  json.endObject();
}

void writeMembers(JsonWriter& json, const Diagnostic& diagnostic) {
  json.key("severity").string(diagnostic.severity == Severity::Error ? "error" : "warning");
  json.key("code").string(diagnostic.code).key("file").string(diagnostic.file);
  json.key("line").number(diagnostic.line).key("column").number(diagnostic.column);
  json.key("message").string(diagnostic.message);
}

void write(JsonWriter& json, const Refusal& refusal) {
  json.beginObject().key("code").string(refusal.code).key("message").string(refusal.message);
  writeList(json.key("diagnostics"), refusal.diagnostics);
  json.endObject();
}

void write(JsonWriter& json, const ActionEvent& action) {
  json.beginObject().key("name").string(action.name).key("args").beginArray();
  for (const Value& argument : action.arguments) argument.write(json);
  json.endArray().key("text").string(action.text).endObject();
}

void write(JsonWriter& json, const StageEvent& event) {
  const StageView& view = event.view;
  json.beginObject().key("actors").beginArray();
  for (const Actor& actor : view.actors) writeActor(json, actor);
  writeAsset(json.endArray().key("background"), view.background, view.backgroundUrl);
  json.key("dark").boolean(view.dark);
  json.key("box").stringOrNull(
      view.box == BoxPosition::Default ? "" : wordAt(kBoxPositionNames, static_cast<size_t>(view.box)));
  json.key("music");
  if (view.musicUrl.empty()) {
    json.null();
  } else {
    json.beginObject().key("track").string(view.music).key("mix").stringOrNull(view.mix);
    json.key("url").string(view.musicUrl).key("paused").boolean(view.musicPaused).endObject();
  }
  json.key("fade").stringOrNull(wordAt(", in, out", static_cast<size_t>(event.fade))).key("sounds").beginArray();
  for (const Asset& sound : event.sounds) writeAsset(json, sound.name, sound.url);
  json.endArray().key("holds").boolean(event.holds).key("instant").boolean(event.instant).endObject();
}

void write(JsonWriter& json, const BubbleEvent& event) {
  json.beginObject().key("npc").string(event.npc).key("showing").boolean(event.bubble != nullptr);
  if (event.bubble) {
    const LineEvent& line = event.bubble->line;
    json.key("id")
        .string(line.id)
        .key("speaker")
        .stringOrNull(line.speaker)
        .key("character")
        .stringOrNull(line.character);
    json.key("text").string(line.text).key("duration").number(event.bubble->duration);
    json.key("language").number(line.language).key("speakerLanguage").number(line.speakerLanguage);
    writeList(json.key("cast"), event.bubble->cast);
    writeStyling(json, line);
  }
  json.endObject();
}

void write(JsonWriter& json, const ChangeEvent& change) {
  json.beginObject().key("name").string(change.name);
  if (change.value.type != Type::None) change.value.write(json.key("value"));
  if (change.previous.type != Type::None) change.previous.write(json.key("previous"));
  json.endObject();
}

void write(JsonWriter& json, const EndEvent& end) {
  json.beginObject().key("conversation").string(end.conversation).key("reason").string(nameOf(end.reason)).endObject();
}

void write(JsonWriter& json, const History& history) {
  json.beginArray();
  for (size_t index = 0; index < history.size(); ++index) {
    const History::Entry& entry = history[index];
    json.beginObject().key("speaker").stringOrNull(entry.speaker.view()).key("text").string(entry.text.view());
    json.key("choice").stringOrNull(entry.choice.view()).endObject();
  }
  json.endArray();
}

void write(JsonWriter& json, const Restored& restored) {
  json.beginObject().key("outcome").string(nameOf(restored.outcome)).key("notes").beginArray();
  for (const SaveNote& note : restored.notes) {
    json.beginObject().key("code").string(note.code).key("message").string(note.message).endObject();
  }
  json.endArray().endObject();
}

void write(JsonWriter& json, const AssetList& assets) {
  writeList(json.beginObject().key("images"), assets.images);
  writeList(json.key("sounds"), assets.sounds);
  json.endObject();
}

void write(JsonWriter& json, const Character& character) {
  json.beginObject().key("id").string(character.id).key("color").stringOrNull(character.color).key("blip");
  if (!character.blip.url.empty()) {
    json.beginObject().key("url").string(character.blip.url).endObject();
  } else if (character.pitch > 0) {
    json.beginObject().key("pitch").number(character.pitch).key("wave").string(character.wave).endObject();
  } else {
    json.null();
  }
  json.endObject();
}

void write(JsonWriter& json, const Span& span) {
  json.beginObject().key("start").number(span.start).key("end").number(span.end);
  for (size_t tag = 0; tag <= static_cast<size_t>(Tag::Shake); ++tag) {
    if (((span.effects >> tag) & 1U) != 0)
      json.key(wordAt("bold, italic, underline, strike, wave, shake", tag)).boolean(true);
  }
  if (!span.color.empty()) json.key("color").string(span.color);
  if (span.size != 1) json.key("size").number(span.size);
  if (!span.tags.empty()) {
    json.key("tags").beginArray();
    for (const Span::OwnTag& tag : span.tags)
      json.beginObject().key("name").string(tag.name).key("value").string(tag.value).endObject();
    json.endArray();
  }
  json.endObject();
}

void writeExtras(JsonWriter& json, const LineEvent& line) {
  writeStyling(json.beginObject(), line);
  json.key("actionOffsets").beginArray();
  for (const Cue& cue : line.cues) {
    if (cue.kind == Cue::Kind::Action) json.number(cue.offset);
  }
  json.endArray().endObject();
}

void writeExtras(JsonWriter& json, const Choice& choice) {
  writeList(json.beginObject().key("spans"), choice.spans);
  writeList(json.key("tags"), choice.tags);
  json.key("reason").stringOrNull(choice.reason).endObject();
}

}  // namespace palaver
