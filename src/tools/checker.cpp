#include "tools/checker.h"

#include <algorithm>

#include "base/spelling.h"
#include "tools/asset_check.h"
#include "tools/call_check.h"
#include "tools/patch/rename_check.h"
#include "tools/playtest/confirming.h"
#include "tools/reach.h"
#include "tools/silences.h"
#include "tools/strings/translation_check.h"
#include "tools/yarn/script_check.h"

namespace palaver {
namespace {

// What only an unreachable node leads to goes without saying, so it is counted and not listed.
void checkConnections(const Story& story, std::vector<Finding>& findings) {
  const std::vector<uint8_t> connected = connectedNodes(story);
  const auto isLost = [&](Index node) { return connected[node] == 0; };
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

      std::vector<Index> lines = stretch;
      std::erase_if(lines, [&](Index node) { return !story.nodes[node].hasText; });
      // A script's block has an id that no writer would know.
      const bool isNamed = lines.empty() || story.nodes[stretch.front()].idSource == IdSource::Key;
      const std::string more =
          stretch.size() == 1 ? "" : fill(", or the {} after it", {formatNumber(nextIndex(stretch) - 1)});
      Diagnostic lost = errorAt(story, "unreachable", story.nodes[stretch.front()].place, "Nothing leads to {q}{}.",
                                {labelOf(story, isNamed ? stretch.front() : lines.front()), more});
      lost.severity = Severity::Warning;
      findings.push_back({std::move(lost), std::nullopt, std::move(lines)});
    }
  }
}

// A line with a face and no words shows the face.
void checkTexts(const Story& story, Diagnostics& diagnostics) {
  for (Index index = 0; index < story.nodes.size(); ++index) {
    const Node& node = story.nodes[index];
    if (!node.hasText || !trimAnySpace(story.textOf(index)).empty() || !story.deliveryOf(index).face.empty()) continue;
    diagnostics.warn("empty-text", node.place,
                     node.parent != kNone ? "This response has no text, and shows as a blank button."
                                          : "This line has no text, and shows as a blank box.");
  }
}

// A game can play on past these, so a load only warns of them.
bool isErrorToCheck(const Story& story, const Diagnostic& warning) {
  if (warning.code != "unknown-conversation")
    return isOneOf(warning.code, {"invalid-po", "po-language", "broken-translation"});
  return std::ranges::any_of(story.links, [&](const Link& link) {
    return story.constantString(link.key) &&
           isSameProblem(warning, errorAt(story, "unknown-conversation", link.place, ""));
  });
}

// A variable that is `blamed` has a finding that says more.
void checkVariables(const Story& story, const HostValues& host, const std::vector<Index>& blamed,
                    Diagnostics& diagnostics) {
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
    if (story.settings.listsVariables && !variable.declared) {
      // Only Yarn, which needs no declarations, loads with such a name.
      const auto offer = [&](NearestName& nearest) {
        for (const Variable& other : story.variables.items) {
          if (other.declared) nearest.consider(story.view(other.name));
        }
      };
      diagnostics.error("unknown-variable", std::min(read, set), R"(${} is not among the story's "variables".{?})",
                        {name, diagnostics.suggest(offer, name)});
    } else if (read == kNone) {
      diagnostics.warn("never-read", set != kNone ? set : variable.place,
                       R"(Nothing reads ${}. If only the game does, list it under "host".)", {name});
    } else if (set == kNone && variable.formula.empty() && !contains(blamed, index)) {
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
  checkCalls(story, host, diagnostics);
  checkScripts(loaded, host, diagnostics);
  checkTexts(story, diagnostics);
  checkRenames(story, diagnostics);
  checkTranslations(story, loaded.files, diagnostics);

  if (options && !diagnostics.hasErrors()) {
    Playtest& result = report.playtest.emplace(playtest(loaded.story, host, *options));
    dropUnconfirmed(loaded, result);
    report.findings = std::move(result.findings);
  }
  checkConnections(story, report.findings);
  checkVariables(story, host, report.playtest ? report.playtest->blamed : std::vector<Index>(), diagnostics);
  for (Diagnostic& diagnostic : diagnostics.locate(story.sources)) report.findings.push_back({std::move(diagnostic)});
  std::vector<Finding> fromLoad;
  fromLoad.reserve(loaded.diagnostics.size());
  for (const Diagnostic& diagnostic : loaded.diagnostics) {
    fromLoad.push_back({diagnostic});
    if (isErrorToCheck(story, diagnostic)) fromLoad.back().diagnostic.severity = Severity::Error;
    // The playtester may have come to the same fault.
    const auto same = std::ranges::find_if(
        report.findings, [&](const Finding& found) { return isSameProblem(found.diagnostic, diagnostic); });
    if (same == report.findings.end()) continue;
    fromLoad.back().replay = std::move(same->replay);
    report.findings.erase(same);
  }
  report.findings.insert(report.findings.begin(), fromLoad.begin(), fromLoad.end());

  const Silences silences(loaded);
  std::erase_if(report.findings, [&](const Finding& finding) { return silences.cover(finding.diagnostic); });
  std::erase_if(report.files, [&](const WantedFile& file) { return silences.cover(file.ifMissing); });
  if (report.playtest) {
    for (Undecided& undecided : report.playtest->undecided)
      undecided.isSilenced = silences.cover(errorAt(story, "undecided", undecided.place, ""));
  }
  return report;
}

CheckReport checkAsFarAsItGoes(const LoadResult& failed, const Salvage& salvaged,
                               const std::optional<PlaytestOptions>& options) {
  CheckReport report = salvaged.loaded.story ? check(salvaged.loaded, options) : CheckReport{};
  // No verdict on a line is sure while some are left out.
  report.playtest.reset();
  std::vector<Finding> findings;
  findings.reserve(failed.diagnostics.size() + report.findings.size());
  for (const Diagnostic& diagnostic : failed.diagnostics) {
    findings.push_back({diagnostic});
    if (failed.draft && isErrorToCheck(*failed.draft, diagnostic))
      findings.back().diagnostic.severity = Severity::Error;
  }
  for (Finding& finding : report.findings) {
    const auto isSame = [&](const Diagnostic& known) { return isSameProblem(known, finding.diagnostic); };
    if (salvaged.holdsForWhole(finding) && std::ranges::none_of(failed.diagnostics, isSame))
      findings.push_back(std::move(finding));
  }
  report.findings = std::move(findings);
  return report;
}

Index findLine(const Story& story, const Position& position) {
  Index found = kNone;
  for (Index node = 0; node < story.nodes.size(); ++node) {
    if (!story.nodes[node].hasText || (found != kNone && story.nodes[found].place < story.nodes[node].place)) continue;
    const Position own = story.sources.find(story.nodes[node].place);
    if (own.line == position.line && own.column >= position.column && own.file == position.file) found = node;
  }
  return found;
}

}  // namespace palaver
