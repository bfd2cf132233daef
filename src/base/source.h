#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/string_pool.h"

namespace palaver {

// A byte's offset into a story's files laid end to end. Lines and columns are worked out only for a message.
using Place = uint32_t;

// A file's name without its folders and its extension.
std::string_view stemOf(const std::string_view& name);
// The extension is given without its dot, and may be in capitals in the name.
bool hasExtension(const std::string_view& name, const char* extension);

struct SourceFile {
  std::string name;
  // Shared with the story's SourceMap.
  std::shared_ptr<char[]> bytes;  // NOLINT(modernize-avoid-c-arrays)
  size_t size = 0;
  // The place of the first byte of text().
  Place start = 0;

  // The content, without a byte-order mark.
  [[nodiscard]] std::string_view text() const;
  // Gives the file new bytes, which begin as `content` does. The rest are not set.
  void allocate(size_t capacity, const std::string_view& content);
};

struct Position {
  std::string_view file;
  uint32_t line = 1;
  // Counts characters.
  uint32_t column = 1;
};

// Turns places into positions. Finding where the lines begin would be a tenth of a load, and most games never ask for a
// position, so the files are kept until one is wanted. An image has the tables alone.
class SourceMap {
 public:
  struct File {
    StringRef name;
    Place start = 0;
  };
  // Of the 32 places from `start`, those that are not the first byte of a character. Blocks with none are left out.
  struct Continuations {
    Place start = 0;
    uint32_t bits = 0;
    // How many there are in all the blocks before.
    uint32_t before = 0;
  };

  // Files are added in the order of their places.
  void add(const SourceFile& file);
  // Fills the tables from the files, and lets go of their text.
  void index() const;

  [[nodiscard]] std::string_view fileAt(Place place) const;
  [[nodiscard]] Position find(Place place) const;

  StringPool names;
  std::vector<File> files;
  // Where each line begins, but for a file's first.
  mutable std::vector<Place> lineStarts;
  mutable std::vector<Continuations> continuations;

 private:
  void indexContinuations(const std::string_view& text, Place start) const;

  mutable std::vector<SourceFile> unindexed_;
  // Engines on several threads may share a story.
  mutable std::once_flag indexed_;
};

}  // namespace palaver
