#include "runtime/saving/saved_marks.h"

#include <algorithm>

#include "runtime/saving/excerpt.h"
#include "runtime/saving/once_marks.h"
#include "story/matching/ids.h"

namespace palaver {
namespace {

constexpr int32_t kLargestRecency = (1 << 30) - 1;

class MarksWriter {
 public:
  MarksWriter(const Story& story, const State& state, StoryIndex& index, JsonOutput& json)
      : story_(story), state_(state), index_(index), json_(json) {}

  std::vector<Index> writeAll() {
    json_.StartArray();
    for (const Index index : state_.touched()) {
      if (index < story_.nodes.size()) {
        writeNode(index);
      } else if (state_.mark(index).count > 0) {
        const Index conversation = index - nextIndex(story_.nodes);
        beginRun(conversation, story_.keyOf(conversation));
        write(json_, state_.mark(index).count);
      }
    }
    for (const Unmatched::Record& record : state_.unmatched.marks.items) writeUnmatched(record);
    if (inRun_) json_.EndArray();
    json_.EndArray();
    return std::move(played_);
  }

 private:
  void beginRun(Index conversation, const std::string_view& key) {
    if (inRun_) json_.EndArray();
    json_.StartArray();
    write(json_, key);
    inRun_ = true;
    conversation_ = conversation;
    mayBeGate_ = conversation != kNone && index_.steersPlay(story_, markOfConversation(story_, conversation));
    if (conversation != kNone) played_.push_back(conversation);
  }

  void writeMark(const std::string_view& id, const Mark& mark, const std::string_view& description = {},
                 bool isKept = false) {
    write(json_, id);
    if (mark.count != 1) write(json_, mark.count);
    if (mark.recency == 0 && description.empty()) return;
    JsonObject extras(json_);
    if (mark.recency != 0) extras.add("recency", uint32_t{mark.recency}).add("dealt", mark.dealt != 0);
    if (!description.empty()) extras.add("line", description);
    if (isKept) extras.add("kept", true);
  }

  // That a line was seen is not worth a description.
  void writeMark(Index node) {
    const Mark& mark = state_.mark(node);
    if (mark.count == 0 || !mayBeGate_ || !index_.steersPlay(story_, node)) return writeMark(story_.idOf(node), mark);
    writeMark(story_.idOf(node), mark, index_.gate(story_, node));
  }

  void writeNode(Index index) {
    const Node& node = story_.nodes[index];
    // A response with no id of its own goes with its element.
    if (!node.idIsOwn) return;
    if (node.conversation != conversation_) beginRun(node.conversation, story_.keyOf(node.conversation));
    writeMark(index);
    bool inList = false;
    for (Index response = node.responses.first; response < node.responses.end(); ++response) {
      if (state_.mark(response).count == 0 || story_.nodes[response].idIsOwn) continue;
      if (!inList) json_.StartArray();
      inList = true;
      writeMark(response);
    }
    if (inList) json_.EndArray();
  }

  void writeUnmatched(const Unmatched::Record& record) {
    const Path& path = record.path;
    beginRun(kNone, path.ids[0]);
    if (path.size == 1) write(json_, record.mark.count);
    if (path.size == 3) {
      writeMark(path.ids[1], {});
      json_.StartArray();
    }
    if (path.size > 1) writeMark(path.ids[path.size - 1], record.mark, path.description, true);
    if (path.size == 3) json_.EndArray();
  }

  const Story& story_;
  const State& state_;
  StoryIndex& index_;
  JsonOutput& json_;
  bool inRun_ = false;
  // Whether anything in the run's conversation steers play.
  bool mayBeGate_ = false;
  Index conversation_ = kNone;
  std::vector<Index> played_;
};

class MarksReader {
 public:
  MarksReader(const JsonField& runs, Finder& finder, OpenedSave& save, Diagnostics& diagnostics)
      : runs_(runs),
        finder_(finder),
        story_(finder.story),
        save_(save),
        state_(save.state),
        diagnostics_(diagnostics) {}

  bool read() {
    for (const JsonField& run : runs_.items()) {
      saved_.path.size = 0;
      run.value.is(JsonType::Array) ? readList(run.value, false) : refuse(run.value);
    }
    giveUpSeeking();
    return isWholeStory_;
  }

 private:
  struct Saved {
    Path path;
    Mark mark;
    // Whether it matched nothing in the story that it was saved from either.
    bool isKept = false;
    bool isKeyed = false;
  };

  void refuse(JsonValue value) {
    JsonField field = runs_;
    field.value = value;
    field.reject("lists of ids, each with its count");
  }

  // Each id is settled when the next one comes, as only then is all of its mark known.
  void readList(JsonValue list, bool ofResponses) {
    bool hasId = false;
    for (const JsonValue item : list.items()) {
      if (item.is(JsonType::String)) {
        if (hasId) settle();
        begin(item.string(), ofResponses);
        hasId = true;
      } else if (const double count = item.is(JsonType::Number) ? item.number() : -1;
                 hasId && count >= 0 && count <= UINT32_MAX) {
        saved_.mark.count = static_cast<uint32_t>(count);
      } else if (hasId && item.is(JsonType::Object) && saved_.path.size > 1) {
        readExtras(item);
      } else if (hasId && item.is(JsonType::Array) && saved_.path.size == 2) {
        element_ = settle();
        hasId = false;
        readList(item, true);
      } else {
        return refuse(item);
      }
    }
    if (hasId) settle();
  }

  void begin(const std::string_view& id, bool isResponse) {
    Path& path = saved_.path;
    if (path.size == 0) {
      path = {{id}, 1};
      conversation_ = finder_.conversation(id);
      isWholeStory_ &= conversation_ != kNone || finder_.fateOf(id).isFileLoaded;
    } else {
      path.size = isResponse ? 3 : 2;
      path.ids[path.size - 1] = id;
      path.description = {};
    }
    saved_.mark = {.count = path.size == 1 ? 0U : 1U, .listed = 1};
    saved_.isKept = false;
  }

  void readExtras(JsonValue extras) {
    for (JsonField& field : JsonField(extras, diagnostics_).members()) {
      if (field.is("recency")) saved_.mark.recency = field.integer(0, kLargestRecency);
      if (field.is("dealt")) saved_.mark.dealt = field.boolean() ? 1 : 0;
      if (field.is("line")) saved_.path.description = field.string();
      if (field.is("kept")) saved_.isKept = field.boolean();
    }
    state_.clock = std::max<uint32_t>(state_.clock, saved_.mark.recency);
  }

  void give(Index index, const Mark& mark) {
    // A response's element has to be listed for the next save to come to it.
    if (index < story_.nodes.size() && !story_.nodes[index].idIsOwn && story_.nodes[index].parent != kNone)
      state_.touch(story_.nodes[index].parent);
    Mark& own = state_.touch(index);
    if (mark.count >= own.count) own = mark;
  }

  void keep(Saved saved) {
    saved.path.ids[0] = finder_.currentKey(saved.path.ids[0]);
    state_.unmatched.addMark(saved.path, saved.mark);
  }

  Index findById() {
    const Path& path = saved_.path;
    if (path.size == 1) return conversation_ == kNone ? kNone : markOfConversation(story_, conversation_);
    if (path.size == 2) return finder_.element(path.ids[0], conversation_, path.ids[1]);
    // Responses are saved in their order, so the one after the last is the likeliest.
    const Index response = findResponse(story_, element_, path.ids[2], last_ + 1);
    return response != kNone ? response : findResponse(story_, path.ids[0], path.ids[1], element_, path.ids[2]);
  }

  Index settle() {
    const Path& path = saved_.path;
    Index index = last_ = findById();
    if (saved_.mark.count == 0) return index;
    if (!path.description.empty()) {
      giveUpSeeking();
      const bool isUnchanged = index != kNone && isExcerpt(path.description) && conversation_ != kNone &&
                               sameText(versionIn(path.description), finder_.outline().versionOf(conversation_));
      if (!isUnchanged) return settleDescribed();
    } else if (path.size == 1) {
      // Both have been visited, where all the lines of one have moved to the other.
      if (const Index holder = finder_.fateOf(path.ids[0]).holder; holder != kNone)
        give(markOfConversation(story_, holder), saved_.mark);
    } else if (index != kNone && isTwinWithOnce(index)) {
      return kNone;
    }
    // A tag may be found outside a chapter that is not loaded, which must still have its marks when it is.
    if (index == kNone || conversation_ == kNone) keep(saved_);
    if (index == kNone) return index;
    give(index, saved_.mark);
    if (sought_ && path.size > 1) seekAround(index);
    return index;
  }

  // Lines with the same words share out their ids in order, so this one's may have been another's.
  [[nodiscard]] bool isTwinWithOnce(Index node) const {
    if (story_.nodes[node].idSource != IdSource::Content || !story_.logicOf(node).once) return false;
    return story_.findElement(conversation_, join({upTo(story_.idOf(node), "-"), "-2"})) != kNone;
  }

  Index settleDescribed() {
    if (story_.isEmpty()) {
      keep(saved_);
      return kNone;
    }
    finder_.match(saved_.path);
    saved_.isKeyed = std::ranges::any_of(finder_.items, &OldItem::isKeyed);
    const Heirs heirs = findHeirs(finder_.outline(), finder_.items);
    for (const Index node : heirs.nodes) give(node, saved_.mark);
    for (const Index effect : heirs.given) addOnce(effect, state_.given);
    if (!heirs.nodes.empty() || isExcerpt(saved_.path.description)) {
      if (heirs.nodes.empty()) keep(saved_);
      if (heirs.isInDoubt) noteDoubt(saved_);
      return heirs.nodes.empty() ? kNone : heirs.nodes.front();
    }
    sought_ = saved_;
    soughtInPlace_ = kNone;
    for (const OldItem& item : finder_.items) {
      if (item.roles == 0 || item.kind != ItemKind::Step || !item.isMatched()) continue;
      const Index node = finder_.outline()[item.match].node;
      if (story_.logicOf(node).once) soughtInPlace_ = node;
    }
    return kNone;
  }

  // Version 1 knew a block by its first line alone. But marks are listed as they were made, so what follows a gate's is
  // what the gate guards.
  void seekAround(Index node) {
    const Index gate = finder_.outline().outerGateOf(node);
    if (gate == kNone || state_.mark(gate).count > 0) return;
    soughtInPlace_ = gate;
    giveUpSeeking();
  }

  void giveUpSeeking() {
    if (!sought_) return;
    if (soughtInPlace_ != kNone) {
      give(soughtInPlace_, sought_->mark);
    } else {
      keep(*sought_);
      noteDoubt(*sought_);
    }
    sought_.reset();
  }

  // A conversation with no `once` left has nothing to pay twice. One that is gone has a note of its own.
  void noteDoubt(const Saved& saved) {
    const Index conversation = finder_.conversation(saved.path.ids[0]);
    if (saved.isKept || conversation == kNone) return;
    if (saved.isKeyed && !finder_.index.steersPlay(story_, markOfConversation(story_, conversation))) return;
    save_.note("mark-lost", "Something in {q} that plays once has changed too much to be sure of, and may play again.",
               {story_.keyOf(conversation)});
  }

  const JsonField& runs_;
  Finder& finder_;
  const Story& story_;
  OpenedSave& save_;
  State& state_;
  Diagnostics& diagnostics_;
  Saved saved_;
  Index conversation_ = kNone;
  Index element_ = kNone;
  Index last_ = kNone;
  bool isWholeStory_ = true;
  // A version 1 mark whose gate has yet to be found, and the gate that stands in its place.
  std::optional<Saved> sought_;
  Index soughtInPlace_ = kNone;
};

}  // namespace

std::vector<Index> writeMarks(const Story& story, const State& state, StoryIndex& index, JsonOutput& json) {
  return MarksWriter(story, state, index, json).writeAll();
}

bool readMarks(const JsonField& runs, Finder& finder, OpenedSave& save, Diagnostics& diagnostics) {
  return MarksReader(runs, finder, save, diagnostics).read();
}

}  // namespace palaver
