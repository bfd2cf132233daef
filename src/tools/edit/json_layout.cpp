#include "tools/edit/json_layout.h"

#include <algorithm>

#include "tools/edit/parsed_json.h"

namespace palaver {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

// A carriage return by itself ends no line, just as it ends no comment for the parser.
size_t lineEndOf(std::string_view text, size_t offset) {
  const size_t end = std::min(text.find('\n', offset), text.size());
  return end > offset && text[end - 1] == '\r' ? end - 1 : end;
}

}  // namespace

JsonLayout::JsonLayout(std::string_view text) : text_(text) {
  const size_t firstBreak = text.find('\n');
  if (firstBreak != kNowhere && firstBreak > 0 && text[firstBreak - 1] == '\r') lineBreak_ = "\r\n";
  for (size_t at = firstBreak; at != kNowhere; at = text.find('\n', at + 1)) {
    const std::string_view indent = indentAt(at + 1);
    if (indent.empty() || !text.substr(at + 1 + indent.size()).starts_with('"')) continue;
    indentStep_ = indent;
    break;
  }
}

size_t JsonLayout::skipGap(size_t offset) const {
  for (;;) {
    while (offset < text_.size() && isSpace(text_[offset])) ++offset;
    if (text_.substr(offset).starts_with("//")) {
      offset = std::min(text_.find('\n', offset), text_.size());
    } else if (text_.substr(offset).starts_with("/*")) {
      offset = text_.find("*/", offset + 2) + 2;
    } else {
      return offset;
    }
  }
}

size_t JsonLayout::commaAfter(size_t offset) const {
  offset = skipGap(offset);
  return text_[offset] == ',' ? offset : kNowhere;
}

size_t JsonLayout::lineStartOf(size_t offset) const { return offset == 0 ? 0 : text_.rfind('\n', offset - 1) + 1; }

std::string_view JsonLayout::indentAt(size_t offset) const {
  const std::string_view line = text_.substr(lineStartOf(offset));
  return line.substr(0, line.find_first_not_of(" \t"));
}

// A comment at the end of a line belongs to what is on that line, so additions go after it.
size_t JsonLayout::endOfLineComment(size_t offset) const {
  const size_t next = std::min(text_.find_first_not_of(" \t", offset), text_.size());
  if (text_.substr(next).starts_with("/*")) return endOfLineComment(text_.find("*/", next + 2) + 2);
  return text_.substr(next).starts_with("//") ? lineEndOf(text_, next) : offset;
}

size_t JsonLayout::endOf(JsonValue value) const {
  size_t offset = startOf(value);
  if (value.is(JsonType::String)) {
    for (++offset; text_[offset] != '"';) offset += text_[offset] == '\\' ? 2 : 1;
    return offset + 1;
  }
  if (value.is(JsonType::Number)) return offset + value.digits().size();
  if (!value.isContainer()) return offset + (value.is(JsonType::False) ? 5 : 4);
  std::optional<JsonValue> last;
  for (const JsonValue item : value.items()) last = item;
  for (const auto member : value.members()) last = member.value;
  offset = skipGap(last ? endOf(*last) : offset + 1);
  return (text_[offset] == ',' ? skipGap(offset + 1) : offset) + 1;
}

std::vector<JsonLayout::Child> JsonLayout::childrenOf(JsonValue container) const {
  std::vector<Child> children;
  for (const JsonValue item : container.items()) children.push_back({startOf(item), endOf(item), item});
  for (const auto member : container.members())
    children.push_back({startOf(member.key), endOf(member.value), member.value});
  return children;
}

std::string JsonLayout::formatChild(const Addition& child, std::optional<std::string_view> indent,
                                    const Rename& rename) const {
  return join({child.key ? format(*child.key, {}, rename) + ": " : "", format(child.value, indent, rename)});
}

// An object of more than a few plain values gets a line for each.
std::string JsonLayout::format(JsonValue value, std::optional<std::string_view> indent, const Rename& rename) const {
  if (const std::string* renamed = rename ? rename(value) : nullptr) return toJson(*renamed);
  if (value.is(JsonType::String)) return toJson(value.string());
  if (value.is(JsonType::Number)) return std::string(value.digits());
  if (!value.isContainer()) return toJson(value.asValue());

  std::vector<Addition> children;
  for (const JsonValue item : value.items()) children.push_back({std::nullopt, item});
  for (const auto member : value.members()) children.push_back({member.key, member.value});
  const bool isObject = value.is(JsonType::Object);
  if (children.empty()) return isObject ? "{}" : "[]";
  const bool isFlatList =
      !isObject && std::ranges::none_of(children, [](const Addition& child) { return child.value.isContainer(); });
  if (isFlatList) indent.reset();

  const std::string inner = indent ? join({*indent, indentStep_}) : "";
  const std::string gap = indent ? join({lineBreak_, inner}) : " ";
  std::string text = isObject ? "{" : "[";
  for (const Addition& child : children) {
    if (&child != &children.front()) text += ',';
    if (&child != &children.front() || indent || isObject) text += gap;
    text += formatChild(child, indent ? std::optional<std::string_view>(inner) : std::nullopt, rename);
  }
  return join({text, indent ? join({lineBreak_, *indent}) : (isObject ? " " : ""), isObject ? "}" : "]"});
}

Splice JsonLayout::replace(JsonValue old, JsonValue value) const {
  const bool wasOnOneLine = old.size() > 0 && sourceOf(old).find('\n') == kNowhere;
  return {startOf(old), endOf(old),
          format(value, wasOnOneLine ? std::nullopt : std::optional(indentAt(startOf(old))), {})};
}

void JsonLayout::append(JsonValue container, std::span<const Addition> items, std::vector<Splice>& splices,
                        const Rename& rename) const {
  const std::vector<Child> children = childrenOf(container);
  const size_t opening = startOf(container);
  const size_t closing = endOf(container) - 1;
  const std::string_view outer = indentAt(opening);
  const bool isOnOneLine = !children.empty() && lineStartOf(children.back().start) <= opening;
  const bool lastStartsLine =
      !children.empty() &&
      lineStartOf(children.back().start) + indentAt(children.back().start).size() == children.back().start;
  const std::string indent = lastStartsLine ? std::string(indentAt(children.back().start)) : join({outer, indentStep_});

  std::string text;
  for (const Addition& item : items) {
    text += join({text.empty() ? "" : ",", isOnOneLine ? " " : join({lineBreak_, indent}),
                  formatChild(item, isOnOneLine ? std::nullopt : std::optional<std::string_view>(indent), rename)});
  }
  if (children.empty()) {
    // What is between the brackets may be a comment, which stays.
    const std::string_view inside = text_.substr(opening + 1, closing - opening - 1);
    const size_t kept = trim(inside).empty() ? 0 : inside.find_last_not_of(" \t\r\n") + 1;
    return splices.push_back({opening + 1 + kept, closing, join({text, lineBreak_, outer})});
  }
  const size_t comma = commaAfter(children.back().end);
  const size_t after = comma == kNowhere ? children.back().end : comma + 1;
  const size_t at = isOnOneLine ? after : endOfLineComment(after);
  if (comma != kNowhere) return splices.push_back({at, at, text + ","});
  splices.push_back({after, at, fill(",{}{}", {text_.substr(after, at - after), text})});
}

void JsonLayout::remove(JsonValue container, const std::function<bool(JsonValue)>& isPicked,
                        std::vector<Splice>& splices) const {
  const std::vector<Child> children = childrenOf(container);
  const Child* lastKept = nullptr;
  for (const Child& child : children) {
    if (!isPicked(child.value)) lastKept = &child;
  }
  const size_t opening = startOf(container) + 1;
  const size_t first = splices.size();
  size_t cutUpTo = opening;
  const auto cut = [&](size_t from, size_t to) {
    splices.push_back({std::max(from, cutUpTo), to});
    cutUpTo = to;
  };
  for (const Child& child : children) {
    const size_t comma = commaAfter(child.end);
    // The list keeps its way of ending, with or without a comma.
    if (&child == lastKept && &child != &children.back() && commaAfter(children.back().end) == kNowhere)
      cut(comma, comma + 1);
    if (!isPicked(child.value)) continue;
    // The space before it goes too, unless that would bring what follows onto the line of a comment.
    const size_t spaceStart = text_.find_last_not_of(" \t\r\n", child.start - 1) + 1;
    const size_t following = text_.find_first_not_of(" \t", comma == kNowhere ? child.end : comma + 1);
    const bool endsLine = text_[following] == '\n' || text_.substr(following).starts_with("\r\n");
    const bool startsLine = lineStartOf(child.start) > spaceStart;
    cut(startsLine && !endsLine ? child.start : spaceStart, child.end);
    if (comma != kNowhere) cut(comma, comma + 1);
  }
  // With nothing but space left, it closes up.
  size_t offset = opening;
  bool isBare = lastKept == nullptr && splices.size() > first;
  for (size_t index = first; isBare && index <= splices.size(); ++index) {
    const size_t next = index < splices.size() ? splices[index].from : endOf(container) - 1;
    isBare = trim(text_.substr(offset, next - offset)).empty();
    if (index < splices.size()) offset = splices[index].to;
  }
  if (!isBare) return;
  splices.resize(first);
  splices.push_back({opening, endOf(container) - 1});
}

void JsonLayout::swapWithNext(JsonValue container, size_t position, std::vector<Splice>& splices) const {
  const std::vector<Child> children = childrenOf(container);
  if (position + 1 >= children.size()) return;
  const Child& a = children[position];
  const Child& b = children[position + 1];
  splices.push_back({a.start, a.end, std::string(text_.substr(b.start, b.end - b.start))});
  splices.push_back({b.start, b.end, std::string(text_.substr(a.start, a.end - a.start))});
}

}  // namespace palaver
