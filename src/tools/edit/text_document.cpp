#include "tools/edit/text_document.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kMostSteps = 1000;

}  // namespace

TextDocument::TextDocument(std::string_view text)
    : text_(withoutByteOrderMarks(text)), markUnits_(utf16Length(text.substr(0, text.size() - text_.size()))) {}

const ParsedJson& TextDocument::json() {
  if (!json_) json_ = std::make_unique<ParsedJson>(text_);
  return *json_;
}

void TextDocument::beginStep(std::string_view group) {
  group_ = group;
  stepIsOpen_ = !group.empty() && group == lastGroup_ && !undoable_.empty();
  splicesInStep_ = 0;
}

Splice TextDocument::apply(const Splice& splice) {
  const std::string_view before = std::string_view(text_).substr(0, splice.to);
  Splice inverse{splice.from, splice.from + splice.insert.size(), std::string(before.substr(splice.from))};
  const size_t from = markUnits_ + utf16Length(before.substr(0, splice.from));
  changes_.push_back({from, from + utf16Length(inverse.insert), splice.insert});
  text_.replace(splice.from, splice.to - splice.from, splice.insert);
  json_.reset();
  ++version_;
  return inverse;
}

void TextDocument::change(std::vector<Splice> splices) {
  std::erase_if(splices, [&](const Splice& splice) {
    return text_.compare(splice.from, splice.to - splice.from, splice.insert) == 0;
  });
  if (splices.empty()) return;
  if (!std::exchange(stepIsOpen_, true)) {
    if (undoable_.size() == kMostSteps) undoable_.erase(undoable_.begin());
    undoable_.emplace_back();
  }
  lastGroup_ = group_;
  redoable_.clear();
  // From the end of the text, so that each one's offsets still hold.
  std::ranges::stable_sort(splices, {}, &Splice::from);
  for (size_t index = splices.size(); index-- > 0; ++splicesInStep_) undoable_.back().push_back(apply(splices[index]));
}

void TextDocument::cancelStep() {
  if (splicesInStep_ == 0) return;
  Step& step = undoable_.back();
  for (; splicesInStep_ > 0; --splicesInStep_, step.pop_back()) apply(step.back());
  if (step.empty()) undoable_.pop_back();
  lastGroup_.clear();
}

bool TextDocument::travel(std::vector<Step>& from, std::vector<Step>& to) {
  if (from.empty()) return false;
  Step& inverse = to.emplace_back();
  for (size_t index = from.back().size(); index-- > 0;) inverse.push_back(apply(from.back()[index]));
  from.pop_back();
  lastGroup_.clear();
  return true;
}

}  // namespace palaver
