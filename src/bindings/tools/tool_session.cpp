#include <emscripten/bind.h>

#include <bit>

#include "bindings/session.h"
#include "bindings/tools/report_payload.h"
#include "bindings/tools/strings_payload.h"
#include "tools/fixed_answers.h"
#include "tools/rehearsal.h"
#include "tools/story_shape.h"
#include "tools/strings/translation_check.h"
#include "tools/survey.h"

namespace palaver {
namespace {

using emscripten::val;

// A session with the writer's tools, as web/tools/core.ts sees it.
class ToolSession : public Session {
 public:
  explicit ToolSession(double seed) : Session(seed) {}

  uintptr_t address() { return reinterpret_cast<uintptr_t>(static_cast<Session*>(this)); }

  // Reads the files that have been added, leaving the engine's own story as it is. No moves means no playtest.
  void check(double moves, double megabytes, double seed, const val& progress) {
    LoadResult loaded = loader_.load(engine_.signatures());
    for (Diagnostic& diagnostic : loaded.diagnostics) raiseTranslationFault(diagnostic);
    std::optional<PlaytestOptions> options;
    if (moves > 0) {
      options = {static_cast<size_t>(std::min(moves, 1e9)),
                 static_cast<size_t>(std::clamp(megabytes, 1.0, 2048.0)) << 20U, std::bit_cast<uint64_t>(seed),
                 [&progress](double share) { progress(share); }};
    }
    JsonWriter json;
    write(json, loaded, loaded.story ? palaver::check(loaded.story, options) : CheckReport{});
    wire_.addText(json.text());
    report({});
  }

  void survey(const std::string& mappedFile) {
    const LoadResult loaded = loader_.load(engine_.signatures());
    JsonWriter json;
    writeSurvey(json, *(loaded.draft ? loaded.draft : std::make_shared<Story>()), mappedFile);
    wire_.addText(json.text());
    report({});
  }

  void updateStrings(const val& entries) {
    JsonWriter json;
    writeList(json, palaver::updateStrings(engine_.story(), toOldEntries(entries)));
    wire_.addText(json.text());
    report({});
  }

  void fixedAnswers() {
    JsonWriter json;
    writeFixedAnswers(json, engine_.story());
    wire_.addText(json.text());
    report({});
  }

  // Of the one file that has been added. One past the limit is for a load to refuse.
  bool isOtherJson() {
    List<SourceFile> files;
    List<Diagnostic> oversized;
    loader_.handOver(files, oversized);
    return oversized.empty() && palaver::isOtherJson(files.back());
  }

  void rehearse(const val& luck) {
    rehearsal_.reset();
    rehearsal_.emplace(engine_, emscripten::convertJSArrayToNumberVector<uint32_t>(luck));
  }

 private:
  std::optional<Rehearsal> rehearsal_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(palaverTools) {
  emscripten::class_<ToolSession>("ToolSession")
      .constructor<double>()
      .function("address", &ToolSession::address)
      .function("check", &ToolSession::check)
      .function("survey", &ToolSession::survey)
      .function("updateStrings", &ToolSession::updateStrings)
      .function("fixedAnswers", &ToolSession::fixedAnswers)
      .function("isOtherJson", &ToolSession::isOtherJson)
      .function("rehearse", &ToolSession::rehearse);
}

}  // namespace palaver
