#include "session/tools/tool_session.h"

#include <algorithm>
#include <bit>

#include "session/tools/tool_payloads.h"
#include "story/image/image.h"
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
  const CheckReport report = loaded.story ? palaver::check(loaded, options) : CheckReport{};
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

void ToolSession::move(const MoveLog::Call& call, bool isFirst) {
  report(log_ ? log_->move(call, isFirst, engine_) : call(engine_));
}

bool ToolSession::retrace(uint32_t call) {
  bool isDone = true;
  return log_ && report(log_->retrace(call, engine_, isDone)) && !isDone;
}

void ToolSession::start(const std::string& key, const std::string& element) {
  move(MoveLog::startAt(engine_.story(), key, element), true);
}

void ToolSession::advance() { move(&Engine::advance); }

void ToolSession::choose(double index) {
  move([index](Engine& engine) { return engine.choose(index); });
}

void ToolSession::timeOut() { move(&Engine::timeOut); }

bool ToolSession::back() {
  const bool went = Session::back();
  if (went && log_) log_->dropLast();
  return went;
}

void ToolSession::set(const std::string& name, const Value& value) {
  const auto call = [name, value](Engine& engine) { return engine.set(name, value); };
  report(log_ ? log_->amend(call, engine_) : call(engine_));
}

}  // namespace palaver
