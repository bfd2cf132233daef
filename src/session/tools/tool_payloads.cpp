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

static void write(JsonOutput& json, const Replay& replay) {
  JsonObject route(json);
  addMembers(route, replay);
  route.add("luck", replay.outcomes).add("steps", replay.steps);
}

static void addLine(JsonObject& object, const Story& story, Index node, Place place) {
  const Position position = story.sources.find(place);
  object.add("file", position.file).add("line", position.line).add("column", position.column);
  object.add("text", story.textOf(node));
}

static void writeFinding(JsonOutput& json, const Story& story, const Finding& finding) {
  JsonObject object(json);
  addMembers(object, finding.diagnostic);
  if (finding.replay) object.add("replay", *finding.replay);
  if (finding.cutOff.empty()) return;
  const JsonArray lines(object.key("cutOff"));
  for (const Index node : finding.cutOff) {
    JsonObject line(json);
    addLine(line, story, node, story.nodes[node].place);
  }
}

static void writeUndecided(JsonOutput& json, const Story& story, const Playtest& playtest) {
  using enum Undecided::Kind;
  static constexpr Keywords<Undecided::Kind, 3> kKinds{{{"line", Line}, {"fault", Fault}, {"trap", Trap}}};
  const JsonArray list(json);
  for (const Undecided& undecided : playtest.undecided) {
    JsonObject object(json);
    addLine(object.add("kind", wordFor(kKinds, undecided.kind)), story, undecided.node, undecided.place);
    if (undecided.isSilenced) object.add("silenced", true);
  }
}

static void writeUnreachable(JsonOutput& json, const Story& story, const Playtest& playtest) {
  const JsonArray list(json);
  for (Index node = 0; node < story.nodes.size(); ++node) {
    if (!story.nodes[node].hasId || playtest.verdicts[node] != Verdict::Unreachable) continue;
    const Path path = pathOf(story, node);
    JsonObject object(json);
    addLine(object.add("path", std::span(path.ids).first(path.size)), story, node, story.nodes[node].place);
  }
}

static void writeAsked(JsonOutput& json, const Story& story, const Playtest& playtest, Index node) {
  using enum Verdict;
  static constexpr Keywords<Verdict, 3> kVerdicts{
      {{"reached", Reached}, {"unreachable", Unreachable}, {"undecided", Undecided}}};
  JsonObject object(json);
  addLine(object.add("verdict", wordFor(kVerdicts, playtest.verdicts[node])), story, node, story.nodes[node].place);
  if (playtest.way) object.add("replay", *playtest.way);
}

static void write(JsonOutput& json, const WantedFile& file) {
  JsonObject(json).add("url", file.url).add("ifMissing", file.ifMissing);
}

static void writePlaytest(JsonOutput& json, const Story& story, const Playtest& playtest, Index asked) {
  using enum Playtest::Coverage;
  static constexpr Keywords<Playtest::Coverage, 4> kCoverages{{{"complete", Complete},
                                                               {"approximate", Approximate},
                                                               {"out-of-moves", OutOfMoves},
                                                               {"out-of-memory", OutOfMemory}}};
  size_t lines = 0;
  size_t reached = 0;
  for (Index node = 0; node < story.nodes.size(); ++node) {
    if (!story.nodes[node].hasText) continue;
    ++lines;
    reached += playtest.verdicts[node] == Verdict::Reached ? 1 : 0;
  }
  JsonObject object(json);
  object.add("coverage", wordFor(kCoverages, playtest.coverage)).add("states", playtest.states);
  object.add("turns", playtest.turns).add("randomTurns", playtest.guidedTurns);
  object.add("lines", lines).add("linesReached", reached);
  writeUndecided(object.key("undecided"), story, playtest);
  writeUnreachable(object.key("unreachable"), story, playtest);
  if (asked != kNone) writeAsked(object.key("asked"), story, playtest, asked);
}

void writeReport(JsonOutput& json, bool isLoaded, const Story& story, const CheckReport& report, Index asked) {
  JsonObject object(json);
  object.add("loaded", isLoaded).add("files", report.files);
  object.key("playtest");
  report.playtest ? writePlaytest(json, story, *report.playtest, asked) : write(json, Value{});

  const JsonArray findings(object.key("findings"));
  for (const Finding& finding : report.findings) writeFinding(json, story, finding);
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
  object.add("fuzzy", entry.fuzzy)
      .add("obsolete", entry.obsolete)
      .add("file", entry.file)
      .add("unchanged", entry.unchanged);
}

void write(JsonOutput& json, const ImportedString& string) {
  JsonObject object(json);
  object.add("row", string.row).add("context", string.context).add("translation", string.translation);
  object.add("locked", string.locked).add("fuzzy", string.fuzzy);
}

}  // namespace palaver
