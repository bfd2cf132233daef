#include "session/tools/tool_session.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "session/tools/tool_payloads.h"
#include "story/image/image.h"
#include "tools/fixed_answers.h"
#include "tools/patch/patch_check.h"
#include "tools/story_shape.h"
#include "tools/survey.h"

namespace palaver {

Json ToolSession::check(double moves, double megabytes, double seed, const std::function<void(double)>& progress,
                        const std::string& file, uint32_t line, uint32_t column, bool searchesAll) {
  const LoadResult loaded = loader_.load(engine_.signatures());
  const Index asked = loaded.story && line > 0 ? findLine(*loaded.story, {file, line, column}) : kNone;
  std::optional<PlaytestOptions> options;
  if (moves > 0) {
    options = {static_cast<size_t>(std::min(moves, 1e9)),
               static_cast<size_t>(std::clamp(megabytes, 1.0, 2048.0)) << 20U,
               std::bit_cast<uint64_t>(seed),
               progress,
               asked,
               searchesAll};
  }
  const Salvage salvaged = loaded.story ? Salvage{} : salvage(loaded, engine_.signatures());
  const CheckReport report =
      loaded.story ? palaver::check(loaded, options) : checkAsFarAsItGoes(loaded, salvaged, options);
  const std::shared_ptr<const Story> checked = loaded.story ? loaded.story : salvaged.loaded.story;
  return {toJson([&](JsonOutput& json) {
    writeReport(json, loaded.story != nullptr, checked ? *checked : engine_.story(), report, asked);
  })};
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

Json ToolSession::loadAsFarAsItGoes() {
  LoadResult loaded = loader_.load(engine_.signatures());

  Salvage salvaged = loaded.story ? Salvage{} : salvage(loaded, engine_.signatures());
  // The load that failed did not come to the translations.
  for (const Diagnostic& warning : salvaged.loaded.diagnostics) {
    if (hasExtension(warning.file, "po")) loaded.diagnostics.push_back(warning);
  }
  Json diagnostics{toJson(loaded.diagnostics)};
  if (adopt(salvaged.loaded.story ? salvaged.loaded : loaded)) isPartial_ = !salvaged.leftOut.empty();
  return diagnostics;
}

Json ToolSession::updateStrings(const std::vector<OldEntry>& entries, const std::vector<std::string>& files) const {
  return {toJson(palaver::updateStrings(engine_.story(), entries, files, isPartial_))};
}

Json ToolSession::importYarnStrings(const std::vector<std::string>& ids, const std::vector<std::string>& texts) const {
  return {toJson(palaver::importYarnStrings(loaded_, ids, texts))};
}

Json ToolSession::fixedAnswers() const {
  return {toJson([&](JsonOutput& json) { writeFixedAnswers(json, loaded_); })};
}

std::span<char> ToolSession::writeImage() { return image_ = palaver::writeImage(engine_.story()); }

void ToolSession::rehearse(const std::vector<uint32_t>& outcomes) {
  rehearsal_.reset();
  rehearsal_.emplace(engine_, loaded_, outcomes);
}

bool ToolSession::adopt(LoadResult& loaded) {
  if (!SourceSession::adopt(loaded)) return false;
  loaded_ = std::move(loaded);
  isPartial_ = false;
  return true;
}

void ToolSession::beginWalk(const std::vector<std::string>& starts, const std::vector<uint32_t>& choices,
                            const std::vector<uint32_t>& leaves) {
  walk_ = RouteWalk({starts, choices, leaves});
}

Json ToolSession::nextMove() const { return {toJson(walk_.next(engine_))}; }

void ToolSession::makeMove(const std::string& kind, const std::string& key, uint32_t choice) {
  const std::optional<RouteMove::Kind> known = meaningOf(kMoveNames, kind);
  report(known ? walk_.make({*known, key, choice}, engine_)
               : Status("wrong-argument", "There is no move {q}.", {kind}));
}

Json ToolSession::playedRoute() const { return {toJson(walk_.played())}; }
Json ToolSession::remainingRoute() const { return {toJson(walk_.remaining())}; }

void ToolSession::pinStart(const std::string& key, const std::string& element) {
  pin_.emplace(engine_.story(), key, element);
}

void ToolSession::startAtPin() {
  if (!pin_) return;
  const auto [key, element] = pin_->findIn(engine_.story());
  start(key, element);
}

void ToolSession::loadReleased() {
  const LoadResult loaded = loader_.load(engine_.signatures());
  released_ = loaded.files.empty() ? nullptr : loaded.story;
  report(loaded.status());
}

Json ToolSession::checkPatch() {
  const LoadResult loaded = loader_.load(engine_.signatures());
  const std::shared_ptr<const Story> released =
      released_ ? std::exchange(released_, nullptr) : std::make_shared<Story>();
  if (!report(loaded.status())) return {};
  Patch patch(*released, *loaded.story);
  palaver::checkPatch(patch);
  return {toJson([&](JsonOutput& json) {
    JsonObject(json)
        .add("findings", patch.findings.locate(patch.story.sources))
        .add("inRelease", patch.releasedFindings.locate(released->sources));
  })};
}

Json ToolSession::tag(double seed) {
  std::vector<TagEdit> edits;
  const std::shared_ptr<const Story> released = std::exchange(released_, nullptr);
  report(tagLines(loader_.load(engine_.signatures()), released.get(), Random{std::bit_cast<uint64_t>(seed)}, edits));
  return {toJson(edits)};
}

}  // namespace palaver
