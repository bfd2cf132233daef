#include <cstring>
#include <type_traits>

#include "story/image/image.h"
#include "story/image/layout.h"
#include "story/image/validator.h"

namespace palaver {
namespace {

Status refuseAsDamaged(const char* cause) { return {"corrupt-story", "The built story is damaged: {}.", {cause}}; }

// Takes tables off the front of an image's bytes. After one that does not fit, all are empty.
class TableReader {
 public:
  explicit TableReader(std::string_view bytes) : rest_(bytes) {}

  template <typename Table>
  void read(Table& table) {
    using Record = Table::value_type;
    static_assert(std::is_trivially_copyable_v<Record>);
    const std::string_view bytes = take(sizeof(Record));
    table = Table(bytes.size() / sizeof(Record), Record{});
    bytes.copy(reinterpret_cast<char*>(table.data()), bytes.size());
  }

  [[nodiscard]] bool tookAll() const { return fits_ && rest_.empty(); }

 private:
  std::string_view take(size_t recordSize) {
    TableHeader header;
    fits_ = fits_ && rest_.copy(reinterpret_cast<char*>(&header), sizeof(header)) == sizeof(header) &&
            header.recordSize == recordSize && header.count <= (rest_.size() - sizeof(header)) / recordSize;
    if (!fits_) return {};
    const std::string_view bytes = rest_.substr(sizeof(header), header.count * recordSize);
    rest_.remove_prefix(sizeof(header) + bytes.size());
    return bytes;
  }

  std::string_view rest_;
  bool fits_ = true;
};

// Lets the story's records be found by name. Returns false if two share one.
bool indexNames(Story& story) {
  bool areDistinct = true;
  const auto index = [&](auto& table, auto name) {
    for (Index at = 0; at < table.items.size(); ++at)
      areDistinct &= addName(table.names, story.view(table[at].*name), at) == kNone;
  };
  index(story.conversations, &Conversation::key);
  index(story.aliases, &Alias::name);
  index(story.variables, &Variable::name);
  index(story.renames, &Rename::former);
  index(story.functions, &FunctionProfile::name);
  index(story.actions, &ActionProfile::name);
  index(story.characters, &Character::id);
  index(story.backgrounds, &Asset::name);
  index(story.sounds, &Asset::name);
  index(story.tracks, &Track::name);
  index(story.npcs, &NpcProfile::id);
  for (Index node = 0; node < story.nodes.size(); ++node)
    areDistinct &= !story.nodes[node].idIsOwn || story.addElement(node);
  return areDistinct;
}

}  // namespace

Status readImage(std::string_view image, std::shared_ptr<const Story>& story) {
  ImageHeader header;
  if (image.copy(reinterpret_cast<char*>(&header), sizeof(header)) < sizeof(header) ||
      header.magic != ImageHeader{}.magic) {
    return {"corrupt-story", "This is not a built story."};
  }
  if (header.version != kImageVersion) {
    return {"story-version",
            "This story was built as version {}, and this Palaver reads version {}. Build it again.",
            {formatNumber(header.version), formatNumber(kImageVersion)}};
  }
  if (header.size != image.size()) return refuseAsDamaged("it is cut off, or has more after its end");
  image.remove_prefix(sizeof(header));
  if (header.checksum != checksumOf(image)) return refuseAsDamaged("its checksum is wrong");

  const auto read = std::make_shared<Story>();
  TableReader reader(image);
  std::vector<StorySettings> settings;
  reader.read(settings);
  forEachTable(*read, [&](auto& table) { reader.read(table); });
  if (!reader.tookAll() || settings.size() != 1) return refuseAsDamaged("its tables do not fit it");
  read->settings = settings.front();
  if (!isSound(*read) || !indexNames(*read)) return refuseAsDamaged("its records do not fit together");
  story = read;
  return {};
}

}  // namespace palaver
