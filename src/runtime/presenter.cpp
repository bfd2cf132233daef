#include "runtime/presenter.h"

#include "base/limits.h"

namespace palaver {
namespace {

// A value as a word of an action's text, in quotation marks where it would otherwise not be one word.
std::string asWord(const Value& value) {
  std::string text = value.display();
  if (!text.empty() && text.find_first_of(" \t\r\n\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

}  // namespace

LineEvent Presenter::line(Index index) {
  const Story& story = *context_.story;
  const Node& node = story.nodes[index];
  return {.id = node.id,
          .speaker = node.speaker == kNone ? "" : story.characters[node.speaker].id,
          .text = textOf(index),
          .seen = context_.state.mark(index).count > 1};
}

Choice Presenter::choice(Offer offer) {
  const Story& story = *context_.story;
  return {.id = story.nodes[offer.response].id,
          .text = textOf(offer.response),
          .reason = offer.enabled ? "" : render(story.logicOf(offer.response).lockedReason),
          .enabled = offer.enabled,
          .picked = context_.state.mark(offer.response).count > 0};
}

ActionEvent Presenter::action(const Effect& effect) {
  ActionEvent event;
  for (const Word& word : effect.words.of(context_.story->words)) {
    const Value& value = context_.evaluate(word.value);
    if (event.text.empty()) {
      event.name = value.display();
    } else {
      event.arguments.push_back(value);
      event.text += ' ';
    }
    event.text += word.typed.empty() ? asWord(value) : word.typed;
  }
  return event;
}

void Presenter::announceChanges() {
  State& state = context_.state;
  if (state.changes().empty()) return;
  for (const State::Change& change : state.changes()) {
    const Value& value = state.value(change.variable);
    if (value == change.previous) continue;
    outbox_.events.emplace_back(ChangeEvent{context_.story->variables[change.variable].name, value, change.previous});
  }
  state.clearChanges();
}

std::string_view Presenter::textOf(Index node) {
  const Range pieces = context_.story->logicOf(node).text;
  return pieces.empty() ? context_.story->nodes[node].text : render(pieces);
}

std::string_view Presenter::render(Range pieces) {
  const Story& story = *context_.story;
  buffer_.clear();
  size_t inserted = 0;
  for (const Piece& piece : pieces.of(story.pieces)) {
    if (piece.kind == PieceKind::Literal) {
      buffer_ += piece.text;
      continue;
    }
    const std::string value = context_.evaluate(piece.value).display();
    buffer_ += value;
    inserted += value.size();
    if (inserted <= limits::kStringBytes) continue;
    context_.fail("too-large", story.placeOf(piece.value),
                  {"The values in this text are past the limit of 1 MiB."});
    break;
  }
  return outbox_.text.keep(buffer_);
}

}  // namespace palaver
