#include <emscripten/em_macros.h>
#include <malloc.h>

#include "bindings/bindings.h"
#include "session/session.h"

extern "C" EMSCRIPTEN_KEEPALIVE double heapBytesInUse() { return static_cast<size_t>(mallinfo().uordblks); }

namespace palaver::bindings {

// The engine asks this on every turn, so it crosses as a number.
template <TypeName kType>
struct Result<Waiting, kType> {
  using Given = int;
  static int convert(auto call) { return static_cast<int>(call()); }
};

emscripten::class_<Session> bindSession() {
  return emscripten::class_<Session>("Session")
      .constructor(sessionConstructor<Session>())

      .function("conversations", method<&Session::conversations, "string[]">())
      .function("headers(title)", method<&Session::headers, "Record<string, string>">())
      .function("conversation", method<&Session::conversation, "string | null">())
      .function("waiting", method<&Session::waiting>())
      .function("start(key, element)", method<&Session::start>())
      .function("advance", method<&Session::advance>())
      .function("choose(index)", method<&Session::choose>())
      .function("timeOut", method<&Session::timeOut>())
      .function("stop", method<&Session::stop>())
      .function("canLeave", method<&Session::canLeave>())
      .function("leave", method<&Session::leave>())
      .function("shutDown", method<&Session::shutDown>())
      .function("finishAction(ticket, result)", method<&Session::finishAction>())
      .function("failAction(ticket, reason)", method<&Session::failAction>())
      .function("canGoBack", method<&Session::canGoBack>())
      .function("back", method<&Session::back>())
      .function("history", method<&Session::history, "import('palaver').HistoryEntry[]">())
      .function("save(unsentActions)", method<&Session::save>())
      .function("restore(save)", method<&Session::restore, "import('palaver').Restored">())
      .function("lineText", method<&Session::lineText, "string">())
      .function("planTyping(ends, speed)", method<&Session::planTyping, "import('palaver').TypingPlan">())
      .function("reveal(offset)", method<&Session::reveal>())
      .function("readingTime", method<&Session::readingTime>())
      .function("timeLimit", method<&Session::timeLimit>())
      .function("stage", method<&Session::stage, "import('palaver').Stage">())
      .function("characters", method<&Session::characters, "import('palaver').Character[]">())
      .function("assetsAhead(key)", method<&Session::assetsAhead, "import('palaver').AssetList">())
      .function("playMusic(track, mix)", method<&Session::playMusic>())
      .function("pauseMusic(paused)", method<&Session::pauseMusic>())
      .function("languages", method<&Session::languages, "string[]">())
      .function("language", method<&Session::language>())
      .function("setLanguage(tag)", method<&Session::setLanguage>())
      .function("get(name)", method<&Session::get, "import('palaver').Value | null">())
      .function("set(name, value)", method<&Session::set>())
      .function("watchChanges", method<&Session::watchChanges>())
      .function("defineFunction(name, types)", method<&Session::defineFunction>())
      .function("setSaliency(name)", method<&Session::setSaliency>())
      .function("addNpc(id, conversation, profile, x, y, range)", method<&Session::addNpc>())
      .function("removeNpc(npc)", method<&Session::removeNpc>())
      .function("moveNpc(npc, x, y)", method<&Session::moveNpc>())
      .function("movePlayer(x, y)", method<&Session::movePlayer>())
      .function("tick(milliseconds)", method<&Session::tick>())
      .function("cue(name)", method<&Session::cue>())
      .function("cueNpc(npc, name)", method<&Session::cueNpc>())
      .function("setAmbient(hearing, maxBubbles)", method<&Session::setAmbient>())
      .function("isChatting(npc)", method<&Session::isChatting>())
      .function("canTalk(npc)", method<&Session::canTalk>())
      .function("talkTo(npc)", method<&Session::talkTo, "import('palaver').TalkResult">())
      .function("nearestNpc", method<&Session::nearestNpc>());
}

}  // namespace palaver::bindings
