#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_scan.h"

namespace palaver {

// A byte's offset into a story's files laid end to end. Lines and columns are worked out only for a message.
using Place = uint32_t;

// A file's bytes. Zeros follow them, so that a scan may read a whole word past the end.
class SourceFile {
 public:
  SourceFile(std::string name, size_t size);
  SourceFile(std::string name, std::string_view content);

  [[nodiscard]] const std::string& name() const { return name_; }
  // Without its folders and its extension.
  [[nodiscard]] std::string_view stem() const;
  // Without the dot.
  [[nodiscard]] std::string_view extension() const;
  [[nodiscard]] size_t size() const { return size_; }
  // The content, without a byte-order mark.
  [[nodiscard]] std::string_view text() const;
  char* data() { return bytes_.get(); }
  void resize(size_t size);

  // The place of the first byte of text().
  Place start = 0;

 private:
  [[nodiscard]] std::string_view baseName() const;

  std::string name_;
  struct Free {
    void operator()(char* bytes) const { std::free(bytes); }
  };
  // Unlike a vector, this is not cleared before it is written, and can often grow where it is.
  std::unique_ptr<char, Free> bytes_;
  size_t size_ = 0;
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
