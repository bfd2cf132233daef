#include "formats/loader.h"

#include <algorithm>
#include <utility>

#include "base/json.h"
#include "base/limits.h"
#include "formats/act/act_reader.h"
#include "formats/po/translations.h"
#include "formats/scene/godot_json.h"
#include "formats/scene/scene_reader.h"
#include "formats/screenplay/screenplay_reader.h"
#include "formats/speech/speech_reader.h"
#include "formats/story_builder.h"
#include "formats/yarn/node_lowering.h"

namespace palaver {
namespace {

bool checkEncoding(const SourceFile& file, Diagnostics& diagnostics) {
  const std::string_view text = file.text();
  if (startsWith(text, "\xFF\xFE") || startsWith(text, "\xFE\xFF")) {
    diagnostics.error("invalid-utf8", file.start, "The file is UTF-16. Save it as UTF-8.");
    return false;
  }
  const size_t invalid = findInvalidUtf8(text);
  if (invalid == std::string_view::npos) return true;
  diagnostics.error("invalid-utf8", file.start + static_cast<Place>(invalid),
                    "This character is not valid UTF-8. Save the file as UTF-8.");
  return false;
}

bool readJson(const SourceFile& file, StoryBuilder& builder) {
  JsonDocument document;
  if (!document.parse(file.text(), file.start, builder.diagnostics)) return false;
  builder.reserveNodes(document.objectCount);
  if (hasExtension(file.name, "yarnproject")) {
    // Its files are for whoever loads them to find.
    if (const std::optional<JsonValue> language = document.root().find("baseLanguage"))
      builder.setLanguage(language->string());
  } else if (isYarnDefinitions(document.root())) {
    builder.hostFiles.push_back(file.start);
    builder.types.hasDefinitions = true;
  } else if (document.root().is(JsonType::Array)) {
    readAct(document.root(), file, builder);
  } else if (isScene(document.root())) {
    readScene(document.root(), file, builder);
  } else {
    readSpeech(document.root(), file, builder);
  }
  return true;
}

bool readGodotScene(const SourceFile& file, StoryBuilder& builder) {
  JsonDocument document;
  std::string masked(file.text());
  if (!parseGodotJson(masked, file.start, document, builder.diagnostics)) return false;
  readScene(document.root(), file, builder);
  return true;
}

// Returns whether the file could be read at all.
bool readFile(const SourceFile& file, yarn::Script& script, StoryBuilder& builder) {
  if (isTranslation(file) || builder.isOverfull(file.start)) return true;
  if (!checkEncoding(file, builder.diagnostics)) return false;
  if (hasExtension(file.name, "json") || hasExtension(file.name, "yarnproject")) return readJson(file, builder);
  if (hasExtension(file.name, "scene")) return readGodotScene(file, builder);
  if (hasExtension(file.name, "talk")) {
    readScreenplay(file, builder);
    return true;
  }
  if (hasExtension(file.name, "yarn")) {
    yarn::parse(file, script, builder.diagnostics);
    return true;
  }
  builder.diagnostics.error("unknown-format", file.start,
                            "A story file's name must end in .json, .yarn, .scene, .talk or .po.");
  return false;
}

}  // namespace

bool isYarnDefinitions(JsonValue root) {
  const bool isStory = root.has("elements") || root.has("conversations");
  return !isStory &&
         std::ranges::any_of(std::array{"Commands", "commands", "Functions", "functions"}, [&](const char* key) {
           return root.find(key).value_or(root).is(JsonType::Array) && root.is(JsonType::Object);
         });
}

Dialect dialectOf(const std::string_view& fileName) {
  if (hasExtension(fileName, "talk")) return Dialect::Screenplay;
  return hasExtension(fileName, "yarn") ? Dialect::Yarn : Dialect::Palaver;
}

Status LoadResult::status() const {
  if (story) return {};
  constexpr size_t kListed = 10;
  std::string list;
  size_t errors = 0;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity == Severity::Error && ++errors <= kListed) list += fill("\n{}", {diagnostic.describe()});
  }
  if (errors > kListed) list += fill("\n… and {} more.", {formatNumber(static_cast<double>(errors - kListed))});
  return Status(Refusal{"load-failed", "The story did not load." + list, diagnostics});
}

void Loader::addFile(const std::string_view& name, const std::string_view& content) {
  const std::span<char> room = addFile(name, content.size());
  content.copy(room.data(), room.size());
}

std::span<char> Loader::addFile(const std::string_view& name, size_t size) {
  if (!files_.empty()) bytesBeforeLastFile_ += files_.back().size;
  files_.push_back({std::string(name)});
  lastFileCapacity_ = 0;
  return resizeFile(size);
}

std::span<char> Loader::resizeFile(size_t size) {
  SourceFile& file = files_.back();
  if (size <= limits::kFileBytes && bytesBeforeLastFile_ + size <= limits::kStoryBytes) {
    if (size > lastFileCapacity_) {
      // A first guess at the size of UTF-8 is often a little short.
      lastFileCapacity_ = size + (size / 16);
      file.allocate(lastFileCapacity_, {file.bytes.get(), file.size});
    }
    file.size = size;
    return {file.bytes.get(), size};
  }
  Diagnostic& refusal = oversized_.emplace_back(Severity::Error, "too-large", file.name);
  refusal.message = size > limits::kFileBytes
                        ? "The file is past the limit of 64 MiB. Split it."
                        : "This file takes the story past the limit of 128 MiB. Load it in chapters.";
  return {};
}

void Loader::handOver(std::vector<SourceFile>& files, std::vector<Diagnostic>& oversized) {
  files.swap(files_);
  oversized.swap(oversized_);
  bytesBeforeLastFile_ = 0;
}

LoadResult Loader::load(const std::span<const FunctionSignature>& functions) {
  const auto story = std::make_shared<Story>();
  LoadResult result;
  handOver(result.files, result.diagnostics);
  if (!result.diagnostics.empty()) return result;

  Place start = 0;
  for (SourceFile& file : result.files) {
    file.start = start;
    story->sources.add(file);
    // The extra place is the file's end, where an error may point.
    start += static_cast<Place>(file.size) + 1;
  }

  story->pool.bytes.reserve(start);
  Diagnostics diagnostics;
  StoryBuilder builder(*story, diagnostics);
  builder.types.functions = functions;
  yarn::Script script;
  bool complete = true;
  for (const SourceFile& file : result.files) complete = readFile(file, script, builder) && complete;
  if (!builder.isOverfull(0)) yarn::lower(script, builder);
  // With a file unread, every name that it defines would be reported as missing.
  if (complete && !builder.isOverfull(0)) builder.finish();
  if (!diagnostics.hasErrors()) readTranslations(result.files, builder);
  story->finish();
  result.diagnostics = diagnostics.locate(story->sources);
  result.hostFiles = std::move(builder.hostFiles);
  result.draft = story;
  if (!diagnostics.hasErrors()) result.story = result.draft;
  return result;
}

}  // namespace palaver
