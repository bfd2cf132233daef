#include "base/source.h"

#include <algorithm>

#include "base/text.h"

namespace palaver {

namespace {

std::string_view baseNameOf(std::string_view name) { return name.substr(name.find_last_of("/\\") + 1); }

}  // namespace

std::string_view stemOf(std::string_view name) { return baseNameOf(name).substr(0, baseNameOf(name).rfind('.')); }

bool hasExtension(std::string_view name, const char* extension) {
  const std::string_view base = baseNameOf(name);
  return equalsIgnoringCase(base.substr(std::min(stemOf(name).size() + 1, base.size())), extension);
}

std::string_view SourceFile::text() const { return withoutByteOrderMarks(bytes); }

const SourceFile& fileAt(const std::vector<SourceFile>& files, Place place) {
  return *(std::ranges::upper_bound(files, place, {}, &SourceFile::start) - 1);
}

Position PositionFinder::find(Place place) {
  const SourceFile& file = fileAt(files_, place);
  const std::string_view text = file.text();
  const size_t target = std::min<size_t>(place - file.start, text.size());
  if (&file != file_ || target < offset_) {
    file_ = &file;
    offset_ = 0;
    position_ = {file.name};
  }
  for (; offset_ < target; ++offset_) {
    const char byte = text[offset_];
    if (byte == '\n' || (byte == '\r' && !text.substr(offset_).starts_with("\r\n"))) {
      ++position_.line;
      position_.column = 1;
    } else if (!isUtf8Continuation(byte)) {
      ++position_.column;
    }
  }
  return position_;
}

}  // namespace palaver
