#include "session/tools/tool_payloads.h"

namespace palaver {

static void addMembers(JsonObject& object, const Route& route) {
  object.add("starts", route.starts).add("choices", route.choices).add("leaves", route.leaves);
}

void write(JsonOutput& json, const Route& route) {
  JsonObject object(json);
  addMembers(object, route);
}

void write(JsonOutput& json, const RouteMove& move) {
  JsonObject object(json);
  object.add("kind", wordFor(kMoveNames, move.kind));
  if (move.kind == RouteMove::Kind::Start) object.add("key", move.key);
  if (move.kind == RouteMove::Kind::Choose) object.add("choice", move.choice);
}

static void write(JsonOutput& json, const Finding& finding) {
  JsonObject object(json);
  addMembers(object, finding.diagnostic);
  if (!finding.replay) return;
  const Replay& replay = *finding.replay;
  JsonObject route(object.key("replay"));
  addMembers(route, replay);
  route.add("luck", replay.outcomes).add("steps", replay.steps);
}

static void write(JsonOutput& json, const WantedFile& file) {
  JsonObject(json).add("url", file.url).add("ifMissing", file.ifMissing);
}

static void writePlaytest(JsonOutput& json, const CheckReport& report) {
  using enum Playtest::Coverage;
  static constexpr Keywords<Playtest::Coverage, 4> kCoverages{{{"complete", Complete},
                                                               {"approximate", Approximate},
                                                               {"out-of-moves", OutOfMoves},
                                                               {"out-of-memory", OutOfMemory}}};
  if (!report.playtest) return write(json, Value{});
  const Playtest& playtest = *report.playtest;
  JsonObject object(json);
  object.add("coverage", wordFor(kCoverages, playtest.coverage)).add("states", playtest.states);
  object.add("turns", playtest.turns).add("randomTurns", playtest.randomTurns);
  object.add("lines", report.lines).add("linesReached", report.linesReached);
}

void writeReport(JsonOutput& json, const LoadResult& loaded, const CheckReport& report) {
  JsonObject object(json);
  object.add("loaded", loaded.story != nullptr).add("files", report.files);
  writePlaytest(object.key("playtest"), report);
  JsonArray findings(object.key("findings"));
  for (const Diagnostic& diagnostic : loaded.diagnostics) findings.add(diagnostic);
  for (const Finding& finding : report.findings) findings.add(finding);
}

void write(JsonOutput& json, const TagEdit& edit) {
  JsonObject object(json);
  object.add("file", edit.file).add("offset", edit.offset).add("size", edit.size).add("text", edit.text);
  if (edit.line != 0) JsonObject(object.key("copy")).add("line", edit.line).add("of", edit.copied);
}

void write(JsonOutput& json, const NewEntry& entry) {
  JsonObject object(json);
  object.add("context", entry.context).add("source", entry.source).add("notes", entry.notes);
  object.add("reference", entry.reference).add("from", entry.from == kNone ? std::nullopt : std::optional(entry.from));
  object.add("fuzzy", entry.fuzzy).add("obsolete", entry.obsolete);
}

}  // namespace palaver
