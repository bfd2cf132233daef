#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/list.h"

namespace palaver {

// A byte's offset into a story's files laid end to end. Lines and columns are worked out only for a message.
using Place = uint32_t;

// A file's bytes. Zeros follow them, so that a scan may read a whole block past the end.
class SourceFile {
 public:
  explicit SourceFile(std::string_view name, std::string_view content = {});
  // A copy would lack the zeros.
  SourceFile(SourceFile&&) = default;
  SourceFile& operator=(SourceFile&&) = default;
  ~SourceFile() = default;

  [[nodiscard]] const std::string& name() const { return name_; }
  // Without its folders and its extension.
  [[nodiscard]] std::string_view stem() const;
  // Without the dot, and in capitals or not.
  [[nodiscard]] bool hasExtension(const char* extension) const;
  [[nodiscard]] size_t size() const { return bytes_.size(); }
  // The content, without a byte-order mark.
  [[nodiscard]] std::string_view text() const;
  char* data() { return bytes_.data(); }
  // What it adds is for the caller to write.
  void resize(size_t size);

  // The place of the first byte of text().
  Place start = 0;

 private:
  [[nodiscard]] std::string_view baseName() const;

  std::string name_;
  List<char> bytes_;
};

const SourceFile& fileAt(const List<SourceFile>& files, Place place);

struct Position {
  std::string_view file;
  uint32_t line = 1;
  uint32_t column = 1;
};

// Turns places into positions. Asked in rising order, it reads each file once.
class PositionFinder {
 public:
  explicit PositionFinder(const List<SourceFile>& files) : files_(files) {}
  Position find(Place place);

 private:
  const List<SourceFile>& files_;
  const SourceFile* file_ = nullptr;
  size_t offset_ = 0;
  Position position_;
};

}  // namespace palaver
