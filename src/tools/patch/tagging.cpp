#include "tools/patch/tagging.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "formats/screenplay/parser.h"
#include "formats/yarn/lexer.h"
#include "story/matching/matcher.h"

namespace palaver {
namespace {

// Nearly fifty bits make it all but impossible for two of a story's to be the same.
constexpr size_t kTagSize = 10;
// None looks like another, and a voice clip can be named after a tag on a system that ignores case.
constexpr std::string_view kTagLetters = "0123456789abcdefghjkmnpqrstvwxyz";

// A tag that is already there.
struct Tagged {
  const SourceFile* file;
  // In the file's text.
  std::string_view tag;
  // Of its statement.
  Place place;
  std::string_view text;
};

class Tagger {
 public:
  Tagger(const LoadResult& loaded, const Story* released, Random random)
      : loaded_(loaded), story_(*loaded.draft), released_(released), random_(random) {}

  std::vector<TagEdit> run() {
    for (const SourceFile& file : loaded_.files) {
      if (dialectOf(file.name) == Dialect::Yarn) readYarn(file);
      if (dialectOf(file.name) == Dialect::Screenplay) readScreenplay(file);
    }
    for (const auto& [tag, lines] : tagged_) {
      if (lines.size() > 1) retagCopies(lines);
    }
    std::vector<TagEdit> edits;
    edits.reserve(edits_.size());
    for (auto& [place, edit] : edits_) edits.push_back(std::move(edit));
    return edits;
  }

  // Each error for a copy is on the line of one of these.
  [[nodiscard]] bool mends(const Diagnostic& error) const {
    return error.code == "duplicate-key" &&
           findName(copiedLines_, join({error.file, ":", std::to_string(error.line)})) != kNone;
  }

 private:
  std::string newTag() {
    // A letter comes first, so that a spreadsheet never takes one for a number.
    std::string tag(1, kTagLetters[10 + random_.below(kTagLetters.size() - 10)]);
    while (tag.size() < kTagSize) tag += kTagLetters[random_.below(kTagLetters.size())];
    return tag;
  }

  static Place placeOf(const SourceFile& file, const std::string_view& part) {
    return file.start + static_cast<Place>(part.data() - file.text().data());
  }

  TagEdit& edit(const SourceFile& file, Place place, const std::string& text) {
    const auto marks = static_cast<uint32_t>(file.size - file.text().size());
    return edits_[place] = {file.name, marks + place - file.start, 0, text};
  }

  void readYarn(const SourceFile& file) {
    std::vector<yarn::Token> tokens;
    Diagnostics reportedByLoad;
    yarn::lex(file, tokens, reportedByLoad);
    for (const yarn::Token& token : tokens) {
      if (token.kind >= yarn::TokenKind::Line && token.kind <= yarn::TokenKind::GroupLine) readYarnLine(file, token);
    }
  }

  void readYarnLine(const SourceFile& file, const yarn::Token& token) {
    // A shadow line goes by its source's tag, and Yarn Spinner refuses one that has its own.
    bool needsTag = true;
    for (std::string_view rest = token.tags.text(); !rest.empty();) {
      const std::string_view tag = upTo(takeUpTo(rest, "#"), " \t");
      needsTag &= !startsWith(tag, "line:") && !startsWith(tag, "shadow:");
      if (!startsWith(tag, "line:")) continue;
      const std::string_view value = tag.substr(tag.find(':') + 1);
      tagged_[value].push_back({&file, value, token.place, token.text.text()});
    }
    if (!needsTag) return;
    Place end = token.text.place + token.text.size;
    if (token.tags.exists()) {
      end = token.tags.place + token.tags.size;
    } else if (token.condition.exists()) {
      end = file.start +
            static_cast<Place>(file.text().find(">>", token.condition.place + token.condition.size - file.start) + 2);
    }
    edit(file, end, " #line:" + newTag());
  }

  void readScreenplay(const SourceFile& file) {
    TextStore store;
    Diagnostics reportedByLoad;
    // Of the line so far: the statements that take a tag and have none, and the first tag.
    size_t untagged = 0;
    bool isAnySpoken = false;
    const char* firstTag = nullptr;
    for (const screenplay::Statement& statement : screenplay::parse(file, store, reportedByLoad).statements) {
      if (!statement.id.empty()) {
        tagged_[statement.id].push_back({&file, statement.id, statement.place, statement.source});
        if (firstTag == nullptr) firstTag = statement.id.data() - std::string_view("#line:").size();
      } else if (takesTag(statement)) {
        ++untagged;
        isAnySpoken |= statement.kind == screenplay::Kind::Says || statement.kind == screenplay::Kind::Asks;
      }
      if (statement.lineEnd == 0) continue;
      std::string tags;
      for (; untagged > 0 && isAnySpoken; --untagged)
        tags += firstTag == nullptr ? " #line:" + newTag() : "#line:" + newTag() + " ";
      const std::string_view before = file.text().substr(0, statement.lineEnd - file.start);
      const Place end = file.start + static_cast<Place>(before.find_last_not_of(" \t") + 1);
      if (!tags.empty()) edit(file, firstTag == nullptr ? end : placeOf(file, {firstTag, 1}), tags);
      untagged = 0;
      isAnySpoken = false;
      firstTag = nullptr;
    }
  }

  // The place of the line that the released story had with this tag, as its neighbours show. Otherwise kNone.
  Place findOriginal(const std::string_view& tag) {
    if (released_ == nullptr) return kNone;
    if (!before_) {
      before_.emplace(*released_);
      after_.emplace(story_);
    }
    const Index node = before_->tags.find(tag);
    if (node == kNone) return kNone;
    const Index conversation = released_->nodes[node].conversation;
    const std::string_view key = released_->keyOf(conversation);
    const Range all = before_->itemsOf(conversation);
    const Index own = before_->itemsOfNode(node).first;
    constexpr Index kNeighbours = 40;
    std::vector<OldItem> items;
    const Index first = own - std::min(kNeighbours, own - all.first);
    for (Index index = first; index < std::min(own + kNeighbours, all.end()); ++index) {
      OldItem& item = items.emplace_back(OldItem{(*before_)[index], key, index - all.first, index + 1 == all.end()});
      item.conversation = story_.conversations.find(key);
      if (const auto found = tagged_.find(item.id); found == tagged_.end() || found->second.size() < 2) continue;
      item.scope = IdScope::None;
      item.id = {};
    }
    Matcher(*after_).match(items);
    const OldItem& item = items[own - first];
    return item.isMatched() ? story_.nodes[(*after_)[item.match].node].place : kNone;
  }

  void retagCopies(const std::vector<Tagged>& lines) {
    auto original = std::ranges::find(lines, findOriginal(lines.front().tag), &Tagged::place);
    if (original == lines.end()) original = lines.begin();
    std::vector<const Tagged*> kept{&*original};
    for (const Tagged& line : lines) {
      const Position at = story_.sources.find(placeOf(*line.file, line.tag));
      for (const uint32_t number : {at.line, story_.sources.find(line.place).line})
        addName(copiedLines_, join({at.file, ":", std::to_string(number)}));
      if (&line == &*original) continue;
      // Screenplays may each number their own lines.
      const bool clashes = std::ranges::any_of(kept, [&](const Tagged* other) {
        const bool areBothYarn =
            dialectOf(other->file->name) == Dialect::Yarn && dialectOf(line.file->name) == Dialect::Yarn;
        return areBothYarn || other->file == line.file || other->text == line.text;
      });
      if (!clashes) {
        kept.push_back(&line);
        continue;
      }
      TagEdit& made = edit(*line.file, placeOf(*line.file, line.tag), newTag());
      made.size = nextIndex(line.tag);
      made.copied = line.tag;
      made.line = at.line;
    }
  }

  const LoadResult& loaded_;
  const Story& story_;
  const Story* released_;
  Random random_;
  std::map<std::string_view, std::vector<Tagged>> tagged_;
  std::map<Place, TagEdit> edits_;
  // As `file:line`.
  NameMap copiedLines_;
  std::optional<Outline> before_;
  std::optional<Outline> after_;
};

}  // namespace

Status tagLines(const LoadResult& loaded, const Story* released, Random random, std::vector<TagEdit>& edits) {
  if (!loaded.draft) return loaded.status();
  const auto errorsBeyond = [&](auto isMended) {
    LoadResult rest;
    std::ranges::copy_if(loaded.diagnostics, std::back_inserter(rest.diagnostics), [&](const Diagnostic& diagnostic) {
      return diagnostic.severity == Severity::Error && diagnostic.code != "too-many-errors" && !isMended(diagnostic);
    });
    return rest.diagnostics.empty() ? Status() : rest.status();
  };
  // Only a story that is otherwise sound can be compared with the released one.
  if (Status status = errorsBeyond([](const Diagnostic& error) { return error.code == "duplicate-key"; }); !status.ok())
    return status;
  Tagger tagger(loaded, released, random);
  edits = tagger.run();
  return errorsBeyond([&](const Diagnostic& error) { return tagger.mends(error); });
}

}  // namespace palaver
