#include "runtime/saving/saved_marks.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr int32_t kLargestRecency = (1 << 30) - 1;

class MarksWriter {
 public:
  MarksWriter(const Story& story, const State& state, Outlines& outlines, JsonOutput& json)
      : story_(story), state_(state), outlines_(outlines), json_(json) {}

  void writeAll() {
    json_.StartArray();
    for (const Index index : state_.touched()) {
      if (index < story_.nodes.size()) {
        writeNode(index);
      } else if (state_.mark(index).count > 0) {
        const Index conversation = index - nextIndex(story_.nodes);
        beginRun(conversation, story_.keyOf(conversation));
        json_.Uint(state_.mark(index).count);
      }
    }
    for (const Unmatched::Record& record : state_.unmatched.marks.items) writeUnmatched(record);
    if (inRun_) json_.EndArray();
    json_.EndArray();
  }

 private:
  void beginRun(Index conversation, const std::string_view& key) {
    if (inRun_) json_.EndArray();
    json_.StartArray();
    write(json_, key);
    inRun_ = true;
    conversation_ = conversation;
  }

  void writeMark(const std::string_view& id, const Mark& mark, const std::string_view& description = {}) {
    write(json_, id);
    if (mark.count != 1) json_.Uint(mark.count);
    if (mark.recency == 0 && description.empty()) return;
    JsonObject extras(json_);
    if (mark.recency != 0) extras.add("recency", uint32_t{mark.recency}).add("dealt", mark.dealt != 0);
    if (!description.empty()) extras.add("line", description);
  }

  void writeNode(Index index) {
    const Node& node = story_.nodes[index];
    // A response with no id of its own goes with its element.
    if (!node.idIsOwn) return;
    if (node.conversation != conversation_) beginRun(node.conversation, story_.keyOf(node.conversation));
    // That a line was seen is not worth a description, unless its id could come to be another line's.
    if (node.idIsDerived && (story_.logicOf(index).once || sharesContent(story_, index))) {
      writeMark(story_.idOf(index), state_.mark(index), outlines_.of(story_, node.conversation).describe(index));
    } else {
      writeMark(story_.idOf(index), state_.mark(index));
    }
    bool inList = false;
    for (Index response = node.responses.first; response < node.responses.end(); ++response) {
      if (state_.mark(response).count == 0 || story_.nodes[response].idIsOwn) continue;
      if (!inList) json_.StartArray();
      inList = true;
      writeMark(story_.idOf(response), state_.mark(response));
    }
    if (inList) json_.EndArray();
  }

  void writeUnmatched(const Unmatched::Record& record) {
    const Path& path = record.path;
    beginRun(kNone, path.ids[0]);
    if (path.size == 1) json_.Uint(record.mark.count);
    if (path.size == 3) {
      writeMark(path.ids[1], {});
      json_.StartArray();
    }
    if (path.size > 1) writeMark(path.ids[path.size - 1], record.mark, path.description);
    if (path.size == 3) json_.EndArray();
  }

  const Story& story_;
  const State& state_;
  Outlines& outlines_;
  JsonOutput& json_;
  bool inRun_ = false;
  Index conversation_ = kNone;
};

class MarksReader {
 public:
  MarksReader(const JsonField& runs, PathFinder& finder, State& state, Diagnostics& diagnostics)
      : runs_(runs), finder_(finder), story_(finder.story), state_(state), diagnostics_(diagnostics) {}

  void read() {
    for (const JsonField& run : runs_.items()) {
      if (!run.value.is(JsonType::Array)) return refuse(run.value);
      path_.size = 0;
      readList(run.value, false);
    }
  }

 private:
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
        mark_.count = static_cast<uint32_t>(count);
      } else if (hasId && item.is(JsonType::Object) && path_.size > 1) {
        readExtras(item);
      } else if (hasId && item.is(JsonType::Array) && path_.size == 2) {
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
    if (path_.size == 0) {
      path_ = {{finder_.currentKey(id)}, 1};
      conversation_ = story_.conversations.find(path_.ids[0]);
    } else {
      path_.size = isResponse ? 3 : 2;
      path_.ids[path_.size - 1] = id;
      path_.description = {};
    }
    mark_ = {.count = path_.size == 1 ? 0U : 1U, .listed = 1};
  }

  void readExtras(JsonValue extras) {
    for (JsonField& field : JsonField(extras, diagnostics_).members()) {
      if (field.is("recency")) mark_.recency = field.integer(0, kLargestRecency);
      if (field.is("dealt")) mark_.dealt = field.boolean() ? 1 : 0;
      if (field.is("line")) path_.description = field.string();
    }
    state_.clock = std::max<uint32_t>(state_.clock, mark_.recency);
  }

  Index settle() {
    // Responses are saved in their order, so the one after the last is the likeliest.
    const Index index = last_ = path_.size == 3 ? findResponse(story_, element_, path_.ids[2], last_ + 1)
                                                : finder_.find(conversation_, path_, Purpose::Mark);
    if (mark_.count == 0) return index;
    if (index != kNone) {
      // Its element has to be listed for the next save to come to it.
      if (path_.size == 3) state_.touch(element_);
      state_.touch(index) = mark_;
    } else if (!path_.description.empty() || findMark(story_, path_) == kNone) {
      state_.unmatched.addMark(path_, mark_);
    }
    return index;
  }

  const JsonField& runs_;
  PathFinder& finder_;
  const Story& story_;
  State& state_;
  Diagnostics& diagnostics_;
  Path path_;
  Mark mark_;
  Index conversation_ = kNone;
  Index element_ = kNone;
  Index last_ = kNone;
};

}  // namespace

std::string_view PathFinder::currentKey(const std::string_view& saved) const {
  const Index renamed = findName(renames, saved);
  return renamed == kNone ? saved : story.keyOf(renamed);
}

Index PathFinder::find(Index conversation, const Path& path, Purpose purpose) {
  if (conversation == kNone) return kNone;
  if (!path.description.empty()) return outlines_.of(story, conversation).find(path.description, purpose);
  const Index index = path.size == 2 ? story.findElement(conversation, path.ids[1]) : findMark(story, path);
  const bool isInDoubt = index < story.nodes.size() && story.nodes[index].idIsDerived && sharesContent(story, index);
  return isInDoubt ? kNone : index;
}

void writeMarks(const Story& story, const State& state, Outlines& outlines, JsonOutput& json) {
  MarksWriter(story, state, outlines, json).writeAll();
}

void readMarks(const JsonField& runs, PathFinder& finder, State& state, Diagnostics& diagnostics) {
  MarksReader(runs, finder, state, diagnostics).read();
}

}  // namespace palaver
