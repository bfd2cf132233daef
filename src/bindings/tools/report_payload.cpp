#include "bindings/tools/report_payload.h"

#include <vector>

#include "bindings/payloads.h"

namespace palaver {
namespace {

void writeNumbers(JsonWriter& json, const std::vector<uint32_t>& numbers) {
  json.beginArray();
  for (const uint32_t number : numbers) json.number(number);
  json.endArray();
}

void writeFinding(JsonWriter& json, const Finding& finding) {
  writeMembers(json.beginObject(), finding.diagnostic);
  if (finding.replay) {
    const Replay& replay = *finding.replay;
    writeList(json.key("replay").beginObject().key("starts"), replay.starts);
    writeNumbers(json.key("choices"), replay.choices);
    writeNumbers(json.key("leaves"), replay.leaves);
    writeNumbers(json.key("luck"), replay.luck);
    writeList(json.key("steps"), replay.steps);
    json.endObject();
  }
  json.endObject();
}

void writePlaytest(JsonWriter& json, const Playtest& playtest, const CheckReport& report) {
  const auto count = [&json](std::string_view key, size_t number) {
    json.key(key).number(static_cast<double>(number));
  };
  json.beginObject().key("coverage");
  json.string(wordAt("complete, approximate, out-of-moves, out-of-memory", static_cast<size_t>(playtest.coverage)));
  count("states", playtest.states);
  count("turns", playtest.turns);
  count("randomTurns", playtest.randomTurns);
  count("lines", report.lines);
  count("linesReached", report.linesReached);
  json.endObject();
}

}  // namespace

void write(JsonWriter& json, const LoadResult& loaded, const CheckReport& report) {
  json.beginObject().key("loaded").boolean(loaded.story != nullptr).key("findings").beginArray();
  for (const Diagnostic& diagnostic : loaded.diagnostics) write(json, diagnostic);
  for (const Finding& finding : report.findings) writeFinding(json, finding);
  json.endArray().key("files").beginArray();
  for (const WantedFile& file : report.files) {
    write(json.beginObject().key("url").string(file.url).key("ifMissing"), file.ifMissing);
    json.endObject();
  }
  json.endArray().key("playtest");
  if (report.playtest) {
    writePlaytest(json, *report.playtest, report);
  } else {
    json.null();
  }
  json.endObject();
}

}  // namespace palaver
