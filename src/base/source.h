#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace palaver {

// A byte's offset into a story's files laid end to end. Lines and columns are worked out only for a message.
using Place = uint32_t;

// A file's name without its folders and its extension.
std::string_view stemOf(std::string_view name);
// The extension is given without its dot, and may be in capitals in the name.
bool hasExtension(std::string_view name, const char* extension);

struct SourceFile {
  std::string name;
  std::string bytes;
  // The place of the first byte of text().
  Place start = 0;

  // The content, without a byte-order mark.
  [[nodiscard]] std::string_view text() const;
};

const SourceFile& fileAt(const std::vector<SourceFile>& files, Place place);

struct Position {
  std::string_view file;
  uint32_t line = 1;
  uint32_t column = 1;
};

// Turns places into positions. Asked in rising order, it reads each file once.
class PositionFinder {
 public:
  explicit PositionFinder(const std::vector<SourceFile>& files) : files_(files) {}
  Position find(Place place);

 private:
  const std::vector<SourceFile>& files_;
  const SourceFile* file_ = nullptr;
  size_t offset_ = 0;
  Position position_;
};

}  // namespace palaver
