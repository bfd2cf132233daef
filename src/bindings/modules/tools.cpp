// palaver-tools.wasm: all that the player has, and the writer's tools.
#include "bindings/bindings.h"
#include "session/tools/document_session.h"
#include "session/tools/tool_session.h"

namespace palaver::bindings {

template <>
struct Argument<std::function<void(double)>> {
  using Given = Typed<"((share: number) => void)">;
  static std::function<void(double)> convert(const Given& given) {
    return [call = val(given)](double share) { call(share); };
  }
};

template <>
struct Argument<std::vector<OldEntry>> {
  using Given = Typed<"readonly import('palaver/tools').OldEntry[]">;
  static std::vector<OldEntry> convert(const Given& given) {
    std::vector<OldEntry> entries;
    for (const val& entry : emscripten::vecFromJSArray<val>(given)) {
      entries.push_back({entry["context"].as<std::string>(), entry["source"].as<std::string>(),
                         entry["translated"].isTrue(), entry["commented"].isTrue(), entry["fuzzy"].isTrue(),
                         entry["obsolete"].isTrue(), entry["file"].as<Index>()});
    }
    return entries;
  }
};

EMSCRIPTEN_BINDINGS(tools) {
  bindSourceSession();
  emscripten::class_<ToolSession, emscripten::base<SourceSession>>("ToolSession")
      .constructor(sessionConstructor<ToolSession>())
      .function("check(moves, megabytes, seed, progress, file, line, column, searchesAll)",
                method<&ToolSession::check, "import('palaver/tools').Report">())
      .function("survey(mappedFile)", method<&ToolSession::survey, "import('palaver/tools').Survey">())
      .function("isOtherJson", method<&ToolSession::isOtherJson>())
      .function("loadAsFarAsItGoes", method<&ToolSession::loadAsFarAsItGoes, "import('palaver').Diagnostic[]">())
      .function("importYarnStrings(ids, texts)",
                method<&ToolSession::importYarnStrings, "import('palaver/tools').ImportedString[]">())
      .function("updateStrings(entries, files)",
                method<&ToolSession::updateStrings, "import('palaver/tools').NewEntry[]">())
      .function("fixedAnswers", method<&ToolSession::fixedAnswers, "import('palaver/tools').FixedAnswers">())
      .function("writeImage", method<&ToolSession::writeImage>())
      .function("rehearse(outcomes)", method<&ToolSession::rehearse>())
      .function("beginWalk(starts, choices, leaves)", method<&ToolSession::beginWalk>())
      .function("nextMove", method<&ToolSession::nextMove, "import('palaver/tools').Move | null">())
      .function("makeMove(kind, key, choice)", method<&ToolSession::makeMove>())
      .function("playedRoute", method<&ToolSession::playedRoute, "import('palaver/tools').Route">())
      .function("remainingRoute", method<&ToolSession::remainingRoute, "import('palaver/tools').Route">())
      .function("pinStart(key, element)", method<&ToolSession::pinStart>())
      .function("startAtPin", method<&ToolSession::startAtPin>())
      .function("loadReleased", method<&ToolSession::loadReleased>())
      .function("checkPatch", method<&ToolSession::checkPatch, "import('palaver/tools').PatchReport">())
      .function("tag(seed)", method<&ToolSession::tag, "import('palaver/tools').TagEdit[]">());

  // A document has no events, and calls no function of the game's.
  using RefusalCallback = Typed<"import('web/engine/callbacks.js').Refusals">;
  declare<RefusalCallback>();
  emscripten::class_<DocumentSession>("DocumentSession")
      .constructor(+[](const std::string& name, const std::string& text, const RefusalCallback& callbacks) {
        return new DocumentSession(name, text, fromCallbacks(callbacks));
      })
      .function("outline", method<&DocumentSession::outline, "import('palaver/tools').Outline">())
      .function("graph(conversation)", method<&DocumentSession::graph, "import('palaver/tools').Graph | null">())
      .function("search(text)", method<&DocumentSession::search, "import('palaver/tools').Match[]">())
      .function("references(conversation, ids)",
                method<&DocumentSession::references, "import('palaver/tools').WrittenLink[]">())
      .function("locate(line, column)", method<&DocumentSession::locate, "import('palaver/tools').Location">())
      .function("copy(conversation, ids)", method<&DocumentSession::copy, "string">())
      .function("beginStep(group, now)", method<&DocumentSession::beginStep>())
      .function("set(path, json)", method<&DocumentSession::set>())
      .function("remove(path)", method<&DocumentSession::remove>())
      .function("move(path, later)", method<&DocumentSession::move>())
      .function("addConversation(key, name)", method<&DocumentSession::addConversation>())
      .function("removeConversation(key)", method<&DocumentSession::removeConversation>())
      .function("duplicateConversation(key, newKey)", method<&DocumentSession::duplicateConversation>())
      .function("addElement(conversation, from)", method<&DocumentSession::addElement>())
      .function("addResponse(conversation, element, withFollowup)", method<&DocumentSession::addResponse>())
      .function("addMember(conversation, group)", method<&DocumentSession::addMember>())
      .function("link(conversation, path, element)", method<&DocumentSession::link>())
      .function("unlink(conversation, path)", method<&DocumentSession::unlink>())
      .function("removeResponse(conversation, path)", method<&DocumentSession::removeResponse>())
      .function("tidy(conversation)", method<&DocumentSession::tidy>())
      .function("removeElements(conversation, ids)", method<&DocumentSession::removeElements>())
      .function("paste(conversation, copied)", method<&DocumentSession::paste>())
      .function("replaceText(text)", method<&DocumentSession::replaceText>())
      .function("cancelStep", method<&DocumentSession::cancelStep>())
      .function("endStep", method<&DocumentSession::endStep, "import('palaver/tools').Outcome">())
      .function("undo", method<&DocumentSession::undo, "import('palaver/tools').Outcome">())
      .function("redo", method<&DocumentSession::redo, "import('palaver/tools').Outcome">());
}

}  // namespace palaver::bindings
