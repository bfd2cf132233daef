#include "session/tools/tool_session.h"

#include <algorithm>
#include <bit>

#include "session/tools/tool_payloads.h"
#include "tools/fixed_answers.h"
#include "tools/story_shape.h"
#include "tools/strings/translation_check.h"
#include "tools/survey.h"

namespace palaver {

Json ToolSession::check(double moves, double megabytes, double seed, const std::function<void(double)>& progress) {
  LoadResult loaded = loader_.load(engine_.signatures());
  for (Diagnostic& diagnostic : loaded.diagnostics) raiseTranslationFault(diagnostic);
  std::optional<PlaytestOptions> options;
  if (moves > 0) {
    options = {static_cast<size_t>(std::min(moves, 1e9)),
               static_cast<size_t>(std::clamp(megabytes, 1.0, 2048.0)) << 20U, std::bit_cast<uint64_t>(seed), progress};
  }
  const CheckReport report = loaded.story ? palaver::check(loaded.story, options) : CheckReport{};
  return {toJson([&](JsonOutput& json) { writeReport(json, loaded, report); })};
}

Json ToolSession::survey(const std::string& mappedFile) {
  const LoadResult loaded = loader_.load(engine_.signatures());
  const std::shared_ptr<const Story> draft = loaded.draft ? loaded.draft : std::make_shared<Story>();
  return {toJson([&](JsonOutput& json) { writeSurvey(json, *draft, mappedFile); })};
}

bool ToolSession::isOtherJson() {
  std::vector<SourceFile> files;
  std::vector<Diagnostic> oversized;
  loader_.handOver(files, oversized);
  return oversized.empty() && !files.empty() && palaver::isOtherJson(files.back());
}

Json ToolSession::updateStrings(const std::vector<OldEntry>& entries) const {
  return {toJson(palaver::updateStrings(engine_.story(), entries))};
}

Json ToolSession::fixedAnswers() const {
  return {toJson([&](JsonOutput& json) { writeFixedAnswers(json, engine_.story()); })};
}

void ToolSession::rehearse(const std::vector<uint32_t>& luck) {
  rehearsal_.reset();
  rehearsal_.emplace(engine_, luck);
}

}  // namespace palaver
