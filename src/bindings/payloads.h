#pragma once

#include "base/json_writer.h"
#include "runtime/engine.h"

// The JSON forms of what web/engine/types.ts declares.
namespace palaver {

void write(JsonWriter& json, const Diagnostic& diagnostic);
void writeMembers(JsonWriter& json, const Diagnostic& diagnostic);
void write(JsonWriter& json, const Refusal& refusal);
void write(JsonWriter& json, const ActionEvent& action);
void write(JsonWriter& json, const StageEvent& event);
void write(JsonWriter& json, const BubbleEvent& event);
void write(JsonWriter& json, const ChangeEvent& change);
void write(JsonWriter& json, const EndEvent& end);
void write(JsonWriter& json, const History& history);
void write(JsonWriter& json, const Restored& restored);
void write(JsonWriter& json, const AssetList& assets);
void write(JsonWriter& json, const Character& character);
void write(JsonWriter& json, const Span& span);
void write(JsonWriter& json, const Value& value);
// The keys of those that the game can start.
void write(JsonWriter& json, const Named<Conversation>& conversations);
void write(JsonWriter& json, std::string_view text);

// The members that most lines and responses do without.
void writeExtras(JsonWriter& json, const LineEvent& line);
void writeExtras(JsonWriter& json, const Choice& choice);

template <typename Items>
void writeList(JsonWriter& json, const Items& items) {
  json.beginArray();
  for (const auto& item : items) write(json, item);
  json.endArray();
}

template <typename Item>
void write(JsonWriter& json, const List<Item>& items) {
  writeList(json, std::span(items));
}

}  // namespace palaver
