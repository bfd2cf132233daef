#include <cstring>

#include "story/image/fields.h"
#include "story/image/image.h"
#include "story/image/layout.h"

namespace palaver {
namespace {

// Copies one record a field at a time, so that the padding between its fields is always zeros.
class RecordWriter {
 public:
  RecordWriter(const void* record, char* output) : record_(static_cast<const char*>(record)), output_(output) {}

  void plain(const auto&... fields) {
    (std::memcpy(output_ + (reinterpret_cast<const char*>(&fields) - record_), &fields, sizeof(fields)), ...);
  }
  void flag(const auto&... fields) { plain(fields...); }
  void string(const auto&... fields) { plain(fields...); }
  void number(const double& field) { plain(field); }
  void expression(const Expression& field) { plain(field); }
  void text(const Range& field) { plain(field); }
  void upTo(const auto& field, auto /*last*/) { plain(field); }
  void stringOf(const StringRef& field, const StringPool& /*pool*/) { plain(field); }
  void index(const Index& field, const auto& /*table*/) { plain(field); }
  void indexOrNone(const Index& field, const auto& /*table*/) { plain(field); }
  void range(const Range& field, const auto& /*table*/) { plain(field); }

 private:
  const char* record_;
  char* output_;
};

template <typename Record>
void writeTable(std::span<const Record> records, const Story& story, std::string& image) {
  const TableHeader header{sizeof(Record), nextIndex(records)};
  image.append(reinterpret_cast<const char*>(&header), sizeof(header));
  size_t offset = image.size();
  image.resize(offset + records.size_bytes());
  for (const Record& record : records) {
    RecordWriter writer(&record, &image[offset]);
    visitFields(writer, story, record);
    offset += sizeof(Record);
  }
}

}  // namespace

std::string writeImage(const Story& story) {
  story.sources.index();
  std::string image(sizeof(ImageHeader), '\0');
  writeTable(std::span<const StorySettings>(&story.settings, 1), story, image);
  forEachTable(story, [&](const auto& table) { writeTable(std::span(table), story, image); });
  const ImageHeader header{.version = kImageVersion,
                           .size = nextIndex(image),
                           .checksum = checksumOf(std::string_view(image).substr(sizeof(ImageHeader)))};
  std::memcpy(image.data(), &header, sizeof(header));
  return image;
}

}  // namespace palaver
