#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/json.h"

namespace palaver {

// Replaces the bytes from `from` up to `to`.
struct Splice {
  size_t from = 0;
  size_t to = 0;
  std::string insert;
};

// Works out the least change to a JSON file's text that makes an edit, in the style that the file already has.
// The values must be of a document parsed from this text.
class JsonLayout {
 public:
  // Gives a string value or a key other text as it is written out. Null leaves it as it is.
  using Rename = std::function<const std::string*(JsonValue)>;

  explicit JsonLayout(std::string_view text);

  [[nodiscard]] size_t startOf(JsonValue value) const { return static_cast<size_t>(value.source() - text_.data()); }
  [[nodiscard]] size_t endOf(JsonValue value) const;
  [[nodiscard]] std::string_view sourceOf(JsonValue value) const {
    return text_.substr(startOf(value), endOf(value) - startOf(value));
  }

  // `value`, `key` and `items` below may be of any document.
  [[nodiscard]] Splice replace(JsonValue old, JsonValue value) const;
  // Adds members at the end of an object, or with no keys, items at the end of a list.
  struct Addition {
    std::optional<JsonValue> key;
    JsonValue value;
  };
  void append(JsonValue container, std::span<const Addition> items, std::vector<Splice>& splices,
              const Rename& rename = {}) const;
  // Removes the members or items whose values are picked. Comments around them stay.
  void remove(JsonValue container, const std::function<bool(JsonValue)>& isPicked, std::vector<Splice>& splices) const;
  // Swaps a member or an item with the one after it.
  void swapWithNext(JsonValue container, size_t position, std::vector<Splice>& splices) const;

 private:
  struct Child {
    size_t start;
    size_t end;
    JsonValue value;
  };

  [[nodiscard]] std::vector<Child> childrenOf(JsonValue container) const;
  // Past spaces and comments.
  [[nodiscard]] size_t skipGap(size_t offset) const;
  [[nodiscard]] size_t commaAfter(size_t offset) const;
  [[nodiscard]] size_t lineStartOf(size_t offset) const;
  [[nodiscard]] std::string_view indentAt(size_t offset) const;
  [[nodiscard]] size_t endOfLineComment(size_t offset) const;
  // With no indent, it is all on one line.
  [[nodiscard]] std::string format(JsonValue value, std::optional<std::string_view> indent, const Rename& rename) const;
  [[nodiscard]] std::string formatChild(const Addition& child, std::optional<std::string_view> indent,
                                        const Rename& rename) const;

  std::string_view text_;
  std::string_view lineBreak_ = "\n";
  std::string_view indentStep_ = "  ";
};

}  // namespace palaver
