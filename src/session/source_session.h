#pragma once

#include "formats/loader.h"
#include "session/session.h"

namespace palaver {

// A session that can also read a story's source files.
class SourceSession : public Session {
 public:
  using Session::Session;

  // Room for JavaScript to write a file's bytes into. There is none for a file past a limit, which load() reports.
  std::span<char> addFile(const std::string& name, double size);
  // The same for the file that was added last, whose bytes are kept.
  std::span<char> resizeFile(double size);
  // Reads the files that have been added, and gives the warnings.
  Json load();

 protected:
  // Plays the story if it was read, and returns whether the engine took it.
  virtual bool adopt(LoadResult& loaded);

  Loader loader_;
};

}  // namespace palaver
