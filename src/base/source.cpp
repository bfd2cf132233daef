#include "base/source.h"

#include <algorithm>

#include "base/byte_scan.h"
#include "base/text.h"

namespace palaver {

SourceFile::SourceFile(std::string_view name, std::string_view content) : name_(name) {
  resize(content.size());
  content.copy(data(), content.size());
}

std::string_view SourceFile::baseName() const { return std::string_view(name_).substr(name_.find_last_of("/\\") + 1); }

std::string_view SourceFile::stem() const { return baseName().substr(0, baseName().rfind('.')); }

bool SourceFile::hasExtension(const char* extension) const {
  return equalsIgnoringCase(baseName().substr(std::min(stem().size() + 1, baseName().size())), extension);
}

std::string_view SourceFile::text() const { return withoutByteOrderMarks({bytes_.data(), size()}); }

void SourceFile::resize(size_t size) {
  bytes_.reserve(size + scan::kWidth);
  bytes_.clear();
  bytes_.claim(size);
  std::memset(data() + size, 0, scan::kWidth);
}

const SourceFile& fileAt(const List<SourceFile>& files, Place place) {
  return *(std::ranges::upper_bound(files, place, {}, &SourceFile::start) - 1);
}

Position PositionFinder::find(Place place) {
  const SourceFile& file = fileAt(files_, place);
  const std::string_view text = file.text();
  const size_t target = std::min<size_t>(place - file.start, text.size());
  if (&file != file_ || target < offset_) {
    file_ = &file;
    offset_ = 0;
    position_ = {file.name()};
  }
  for (; offset_ < target; ++offset_) {
    const char byte = text[offset_];
    if (byte == '\n' || (byte == '\r' && !startsWith(text.substr(offset_), "\r\n"))) {
      ++position_.line;
      position_.column = 1;
    } else if (!isUtf8Continuation(byte)) {
      ++position_.column;
    }
  }
  return position_;
}

}  // namespace palaver
