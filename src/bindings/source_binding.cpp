#include "bindings/bindings.h"
#include "session/source_session.h"

namespace palaver::bindings {

void bindSourceSession() {
  bindSession();
  emscripten::class_<SourceSession, emscripten::base<Session>>("SourceSession")
      .constructor(sessionConstructor<SourceSession>())
      .function("addFile(name, size)", method<&SourceSession::addFile>())
      .function("resizeFile(size)", method<&SourceSession::resizeFile>())
      .function("load", method<&SourceSession::load, "import('palaver').Diagnostic[]">());
}

}  // namespace palaver::bindings
