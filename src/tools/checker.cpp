#include "tools/checker.h"

#include <algorithm>

#include "tools/asset_check.h"
#include "tools/patch/rename_check.h"
#include "tools/reach.h"
#include "tools/strings/translation_check.h"

namespace palaver {
namespace {

// What only an unreachable node leads to goes without saying, so it is counted and not listed.
template <typename IsLost>
void reportLost(const Story& story, IsLost isLost, const char* code, std::string_view problem,
                Diagnostics& diagnostics) {
  std::vector<uint8_t> isLedTo(story.nodes.size());
  for (Index node = 0; node < story.nodes.size(); ++node) {
    if (!isLost(node)) continue;
    forEachSuccessor(story, node, [&](Index next) { isLedTo[next] |= next != node ? 1 : 0; });
  }
  std::vector<uint8_t> covered(story.nodes.size());
  // Heads of lost stretches first, and then any ring that has no head.
  for (const bool headsOnly : {true, false}) {
    for (Index head = 0; head < story.nodes.size(); ++head) {
      if (!isLost(head) || covered[head] != 0 || (headsOnly && isLedTo[head] != 0)) continue;
      std::vector<Index> stretch = spread(story, {head}, covered, isLost);
      std::erase_if(stretch, [&](Index node) { return !story.nodes[node].hasId; });
      if (stretch.empty()) continue;

      const std::string more =
          stretch.size() == 1 ? "" : fill(", or the {} after it", {formatNumber(nextIndex(stretch) - 1)});
      diagnostics.warn(code, story.nodes[stretch.front()].place, "{}{q}{}.",
                       {problem, labelOf(story, stretch.front()), more});
    }
  }
}

void checkVariables(const Story& story, const HostValues& host, Diagnostics& diagnostics) {
  struct Uses {
    Place read = kNone;
    Place set = kNone;
  };
  std::vector<Uses> uses(story.variables.items.size());
  std::vector<uint8_t> isSelfRead(story.ops.size());
  for (const Effect& effect : story.effects) {
    if (effect.variable == kNone) continue;
    uses[effect.variable].set = std::min(uses[effect.variable].set, effect.place);
    for (Index op = effect.value.first; op < effect.value.end(); ++op)
      isSelfRead[op] = story.ops[op].operand == effect.variable ? 1 : 0;
  }
  for (Index index = 0; index < story.ops.size(); ++index) {
    const Op& op = story.ops[index];
    if (op.code == OpCode::Variable && isSelfRead[index] == 0)
      uses[op.operand].read = std::min(uses[op.operand].read, op.place);
  }
  for (Index index = 0; index < uses.size(); ++index) {
    const Variable& variable = story.variables[index];
    const auto [read, set] = uses[index];
    const std::string_view name = story.view(variable.name);
    if (host.variables.find(name) != kNone || variable.isInternal) continue;
    if (read == kNone) {
      diagnostics.warn("never-read", set != kNone ? set : variable.place,
                       R"(Nothing reads ${}. If only the game does, list it under "host".)", {name});
    } else if (set == kNone && variable.formula.empty()) {
      diagnostics.warn("never-set", read, R"(Nothing sets ${}. If the game does, list its values under "host".)",
                       {name});
    }
  }
}

}  // namespace

CheckReport check(const LoadResult& loaded, const std::optional<PlaytestOptions>& options) {
  const Story& story = *loaded.story;
  Diagnostics diagnostics;
  const HostValues host = readHostValues(loaded, diagnostics);
  CheckReport report{.files = checkAssets(story, diagnostics)};
  checkVariables(story, host, diagnostics);
  checkRenames(story, diagnostics);
  checkTranslations(story, loaded.files, diagnostics);
  const std::vector<uint8_t> connected = connectedNodes(story);
  reportLost(story, [&](Index node) { return connected[node] == 0; }, "unreachable", "Nothing leads to ", diagnostics);

  report.lines = std::ranges::count_if(story.nodes, &Node::hasText);
  if (options && !diagnostics.hasErrors()) {
    const Playtest& result = report.playtest.emplace(playtest(loaded.story, host, *options));
    for (Index node = 0; node < story.nodes.size(); ++node)
      report.linesReached += story.nodes[node].hasText ? result.reached[node] : 0;
    // A step with no id leaves no mark, so nothing is known of it.
    const auto isNeverPlayed = [&](Index node) {
      return connected[node] != 0 && result.reached[node] == 0 && story.nodes[node].hasId;
    };
    if (result.coverage == Playtest::Coverage::Complete)
      reportLost(story, isNeverPlayed, "never-played", "No play can reach ", diagnostics);
    report.findings = std::move(report.playtest->findings);
  }
  for (Diagnostic& diagnostic : diagnostics.locate(story.sources)) report.findings.push_back({std::move(diagnostic)});
  return report;
}

}  // namespace palaver
