#include "../fuzz/exercise.h"
#include "story/image/layout.h"
#include "support.h"

namespace palaver::test {
namespace {

// Something in every table.
std::shared_ptr<const Story> sample() {
  Loader loader;
  loader.addFile("mill.json", R"json({
    "variables": { "sacks": 2, "who": "Zoë" }, "renamed": { "$bags": "$sacks" },
    "characters": { "ada": { "name": "Ada of {$who}", "faces": { "calm": 0 }, "sheet": { "image": "a.png" } } },
    "backgrounds": { "mill": "mill.png" }, "sounds": { "creak": "creak.wav" }, "music": { "reel": "reel.wav" },
    "npcs": { "ada": { "barks": { "idle": ["Hm.", "Ha."] } }, "bo": {} },
    "talks": { "Weir": { "between": ["ada", "bo"] } },
    "speaker": "ada", "start": "a", "elements": {
      "a": { "npc": "[b]Grüß[/b] [plural value={$sacks} one='a sack' other='% sacks'/][action nod/]", "tags": "t",
             "stage": { "enter": "ada", "background": "mill", "music": "reel", "sound": "creak" },
             "character": { "x": { "text": "One", "if": "$sacks > 1 and dice(2) > 0", "set": "$sacks -= 1", "followup": "b" },
                            "y": { "text": "Two", "if": "tall()", "locked": "Too short", "call": "Weir" } } },
      "b": { "action": "grind {$sacks}", "nextStart": "b", "pick": "random", "from": { "c": { "npc": "{1 / ($sacks - 1)}" } } } } })json");
  loader.addFile("weir.yarn",
                 "title: Weir\nwhen: always\nsubtitle: Low\n---\n<<enum Tide>>\n<<case Ebb>>\n<<endenum>>\n<<declare "
                 "$tide = Tide.Ebb>>\n"
                 "bo: Low water. <<if not visited(\"Weir.Low\")>>\n===\n");
  loader.addFile("de.po",
                 "msgid \"\"\nmsgstr \"Language: de\\n\"\n\nmsgctxt \"mill/a/x\"\nmsgid \"One\"\nmsgstr \"Eins\"\n");
  const LoadResult loaded = loader.load();
  if (!loaded.story) FAIL(loaded.status().refusal().message);
  return loaded.story;
}

std::string_view refusalOf(std::string_view image) {
  std::shared_ptr<const Story> story;
  const Status status = readImage(image, story);
  CHECK(status.ok() == (story != nullptr));
  return status.ok() ? "" : status.refusal().code;
}

}  // namespace

TEST_CASE("the same sources give the same image, which reads back whole") {
  const std::shared_ptr<const Story> story = sample();
  story->sources.index();
  forEachTable(*story, [](const auto& table) { CHECK_FALSE(table.empty()); });
  CHECK(writeImage(*sample()) == writeImage(*story));
  CHECK(writeImage(*throughImage(*story)) == writeImage(*story));
  CHECK(throughImage(Story())->isEmpty());
}

TEST_CASE("an image that is cut off, too long or changed in any byte is refused") {
  const std::string image = writeImage(*sample());
  CHECK(refusalOf(image).empty());
  CHECK(refusalOf(image + '\0') == "corrupt-story");
  for (size_t at = 0; at < image.size(); ++at) {
    std::string changed = image;
    changed[at] = static_cast<char>(changed[at] ^ (1 << (at % 8)));
    const bool isVersion = at / sizeof(uint32_t) == offsetof(ImageHeader, version) / sizeof(uint32_t);
    REQUIRE(refusalOf(changed) == (isVersion ? "story-version" : "corrupt-story"));
    REQUIRE(refusalOf(std::string_view(image).substr(0, at)) == "corrupt-story");
  }
}

TEST_CASE("an image whose checksum hides its damage is refused, or else plays safely") {
  const std::string image = writeImage(*sample());
  Random random{5};
  size_t taken = 0;
  for (size_t at = sizeof(ImageHeader); at < image.size(); at += 1 + random.below(3)) {
    std::string changed = image;
    changed[at] = static_cast<char>(random.below(2) == 0 ? random.below(256) : changed[at] + 1);
    taken += fuzz::playAsImage(changed) ? 1 : 0;
  }
  // A changed letter or place does no harm.
  CHECK(taken > 100);
}

TEST_CASE("the source map gives the line and the column that counting through the text does") {
  Random random{6};
  SourceMap sources;
  std::vector<std::pair<Place, Position>> expected;
  Place start = 0;
  for (const char* name : {"a", "b", "c"}) {
    std::string text;
    Position at{name};
    for (int count = 0; count < 500; ++count) {
      constexpr std::array<std::string_view, 9> kParts{"x", "x", "x", "é", "語", "👩", "\n", "\r\n", "\r"};
      const std::string_view part = kParts[random.below(random.below(4) == 0 ? 9 : 6)];
      if (part == "\n" && text.ends_with('\r')) continue;
      expected.emplace_back(start + text.size(), at);
      text += part;
      at = isSpace(part[0]) ? Position{name, at.line + 1} : Position{name, at.line, at.column + 1};
    }
    expected.emplace_back(start + text.size(), at);
    SourceFile file{.name = name, .start = start};
    file.allocate(text.size(), text);
    sources.add(file);
    start += nextIndex(text) + 1;
  }
  for (const auto& [place, wanted] : expected) {
    const Position found = sources.find(place);
    REQUIRE(std::tie(found.file, found.line, found.column) == std::tie(wanted.file, wanted.line, wanted.column));
  }
}

}  // namespace palaver::test
