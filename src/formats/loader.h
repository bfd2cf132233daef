#pragma once

#include <memory>
#include <string_view>

#include "base/diagnostics.h"
#include "base/json.h"
#include "formats/type_checker.h"
#include "story/story.h"

namespace palaver {

struct LoadResult {
  // Null if there was an error.
  std::shared_ptr<const Story> story;
  std::vector<Diagnostic> diagnostics;
  // What could be read, errors or not. It is for an editor to look at, and must never be played.
  std::shared_ptr<const Story> draft;

  // The story has no need of its files, but the tools do.
  std::vector<SourceFile> files;
  // Where each file with a `host` key or Yarn's definitions begins.
  std::vector<Place> hostFiles;

  // Refuses with every diagnostic, and a message that lists the first errors.
  Status status() const;
};

// Whether it is a `.ysls.json` file, which declares a game's commands and functions. Only the tools read those.
bool isYarnDefinitions(JsonValue root);

Dialect dialectOf(const std::string_view& fileName);

// Gathers a story's files and reads them into one Story.
class Loader {
 public:
  void addFile(const std::string_view& name, const std::string_view& content);
  // Room for the caller to write a file's bytes into, or none if the file is past a limit, which load() then reports.
  std::span<char> addFile(const std::string_view& name, size_t size);
  // Changes the size of the file added last, keeping its bytes.
  std::span<char> resizeFile(size_t size);
  // Moves the files, unread, and the problems of any that were past a limit into two empty lists.
  void handOver(std::vector<SourceFile>& files, std::vector<Diagnostic>& oversized);
  // Leaves the loader empty. `functions` are those that the game has defined.
  LoadResult load(const std::span<const FunctionSignature>& functions = {});

 private:
  std::vector<SourceFile> files_;
  std::vector<Diagnostic> oversized_;
  size_t bytesBeforeLastFile_ = 0;
  size_t lastFileCapacity_ = 0;
};

}  // namespace palaver
