#pragma once

#include <vector>

#include <emscripten/val.h>

#include "base/json_writer.h"
#include "tools/strings/string_table.h"

// `OldEntry` and `NewEntry` in web/tools/types.ts.
namespace palaver {

inline std::vector<OldEntry> toOldEntries(const emscripten::val& list) {
  std::vector<OldEntry> entries;
  for (const emscripten::val& entry : emscripten::vecFromJSArray<emscripten::val>(list)) {
    entries.push_back({entry["context"].as<std::string>(), entry["source"].as<std::string>(),
                       entry["translated"].isTrue(), entry["commented"].isTrue(), entry["fuzzy"].isTrue(),
                       entry["obsolete"].isTrue()});
  }
  return entries;
}

inline void write(JsonWriter& json, const NewEntry& entry) {
  json.beginObject().key("context").string(entry.context).key("source").string(entry.source);
  json.key("notes").string(entry.notes).key("reference").string(entry.reference).key("from");
  entry.from == kNone ? json.null() : json.number(entry.from);
  json.key("fuzzy").boolean(entry.fuzzy).key("obsolete").boolean(entry.obsolete).endObject();
}

}  // namespace palaver
