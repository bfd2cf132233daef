#include "bindings/session.h"

#include <emscripten/emmalloc.h>

namespace palaver {
namespace {

size_t heapBytesInUse() { return emmalloc_dynamic_heap_size() - emmalloc_free_dynamic_memory(); }

}  // namespace

EMSCRIPTEN_BINDINGS(palaver) {
  emscripten::function("heapBytesInUse", &heapBytesInUse);
  emscripten::class_<Session>("Session")
      .constructor<double, val>()
      .function("addFile", &Session::addFile)
      .function("resizeFile", &Session::resizeFile)
      .function("load", &Session::load)
      .function("conversations", &Session::conversations)
      .function("whereabouts", &Session::whereabouts)
      .function("start", &Session::start)
      .function("advance", &Session::advance)
      .function("choose", &Session::choose)
      .function("shutDown", &Session::shutDown)
      .function("stop", &Session::stop)
      .function("finishAction", &Session::finishAction)
      .function("failAction", &Session::failAction)
      .function("canGoBack", &Session::canGoBack)
      .function("back", &Session::back)
      .function("history", &Session::history)
      .function("get", &Session::get)
      .function("set", &Session::set)
      .function("watchChanges", &Session::watchChanges)
      .function("defineFunction", &Session::defineFunction)
      .function("save", &Session::save)
      .function("restore", &Session::restore)
      .function("reveal", &Session::reveal)
      .function("timeLimit", &Session::timeLimit)
      .function("timeOut", &Session::timeOut)
      .function("readingTime", &Session::readingTime)
      .function("reserveSteps", &Session::reserveSteps)
      .function("planTyping", &Session::planTyping)
      .function("stage", &Session::stage)
      .function("characters", &Session::characters)
      .function("assetsAhead", &Session::assetsAhead)
      .function("playMusic", &Session::playMusic)
      .function("pauseMusic", &Session::pauseMusic)
      .function("language", &Session::language)
      .function("setLanguage", &Session::setLanguage)
      .function("setPluralRules", &Session::setPluralRules)
      .function("tick", &Session::tick)
      .function("cue", &Session::cue)
      .function("cueNpc", &Session::cueNpc)
      .function("setAmbient", &Session::setAmbient)
      .function("isChatting", &Session::isChatting)
      .function("setSaliency", &Session::setSaliency)
      .function("addNpc", &Session::addNpc)
      .function("removeNpc", &Session::removeNpc)
      .function("moveNpc", &Session::moveNpc)
      .function("movePlayer", &Session::movePlayer)
      .function("canTalk", &Session::canTalk)
      .function("nearestNpc", &Session::nearestNpc)
      .function("talkTo", &Session::talkTo);
}

}  // namespace palaver
