#include "runtime/saving/story_index.h"

#include "runtime/saving/once_marks.h"
#include "runtime/state/path.h"

namespace palaver {
namespace {

std::string_view withoutFolders(const std::string_view& path) {
  return path.substr(static_cast<size_t>(stemOf(path).data() - path.data()));
}

std::vector<uint8_t> findMarksThatSteer(const Story& story) {
  std::vector<uint8_t> steers(story.nodes.size() + story.conversations.items.size());
  const auto note = [&](Index mark) {
    if (mark != kNone) steers[mark] = 1;
    if (mark < story.nodes.size()) steers[markOfConversation(story, story.nodes[mark].conversation)] = 1;
  };
  for (Index node = 0; node < story.nodes.size(); ++node) {
    const Logic& logic = story.logicOf(node);
    if (!logic.once) continue;
    note(node);
    // A talk between NPCs is named after the conversation that it plays.
    if (logic.link == kNone || !story.conversations[story.nodes[node].conversation].isRoutine()) continue;
    if (const Index played = story.links[logic.link].target; played != kNone)
      note(markOfConversation(story, story.nodes[played].conversation));
  }
  bool mayAskAboutAny = false;
  for (Index index = 0; index < story.ops.size(); ++index) {
    const Op& op = story.ops[index];
    if (op.code != OpCode::Builtin || op.operand > static_cast<Index>(Builtin::VisitedCount) || op.count > index)
      continue;
    const std::optional<std::string_view> key = story.constantString({index - op.count, 1});
    const std::optional<std::string_view> last = story.constantString({index - 1, 1});
    mayAskAboutAny |= !key || !last;
    if (!key || !last) continue;
    const Index alias = op.count == 1 ? story.aliases.find(*key) : kNone;
    note(findMark(story, {{*key, *last}, static_cast<uint8_t>(op.count)}));
    if (alias != kNone)
      note(findMark(story,
                    {{story.view(story.aliases[alias].conversation), story.view(story.aliases[alias].element)}, 2}));
  }
  for (size_t mark = story.nodes.size(); mayAskAboutAny && mark < steers.size(); ++mark) steers[mark] = 1;
  return steers;
}

}  // namespace

const Outline& StoryIndex::outline(const Story& story) {
  if (!outline_) outline_ = std::make_unique<Outline>(story);
  return *outline_;
}

const std::string& StoryIndex::gate(const Story& story, Index node) {
  gateOfNode_.resize(story.nodes.size(), kNone);
  if (gateOfNode_[node] == kNone) {
    gateOfNode_[node] = nextIndex(gates_);
    gates_.push_back(describeGate(outline(story), node));
  }
  return gates_[gateOfNode_[node]];
}

bool StoryIndex::steersPlay(const Story& story, Index mark) {
  if (steersPlay_.empty()) steersPlay_ = findMarksThatSteer(story);
  return steersPlay_[mark] != 0;
}

const std::string& StoryIndex::filesHash(const Story& story) {
  if (!filesHash_.empty()) return filesHash_;
  std::string mixed = stableHash("");
  for (const SourceMap::File& file : story.sources.files) {
    const std::string_view name = withoutFolders(story.sources.names[file.name]);
    if (hasExtension(name, "po") || addName(files_, name) != kNone) continue;
    const std::string hash = stableHash(name);
    for (size_t at = 0; at < hash.size(); ++at) mixed[at] = static_cast<char>(mixed[at] + hash[at]);
  }
  return filesHash_ = stableHash(mixed);
}

bool StoryIndex::hasFile(const Story& story, const std::string_view& name) {
  filesHash(story);
  return findName(files_, name) != kNone;
}

std::string_view fileOf(const Story& story, Index conversation) {
  return withoutFolders(story.sources.fileAt(story.conversations[conversation].place));
}

}  // namespace palaver
