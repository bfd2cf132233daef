#include "runtime/presenter.h"

namespace palaver {
namespace {

// A value as a word of an action's text, in quotation marks where it would otherwise not be one word.
std::string asWord(const Value& value) {
  std::string text = value.display();
  if (!text.empty() && !hasAny(text, " \t\r\n\"")) return text;
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  quoted += '"';
  return quoted;
}

}  // namespace

const RichText& Presenter::keep(Index slot, Range pieces, std::string_view typed) {
  if (buffersInUse_ == buffers_.size()) buffers_.push_back(std::make_unique<RichText>());
  RichText& buffer = *buffers_[buffersInUse_++];
  render(pieces, context_, buffer);
  if (pieces.empty()) buffer.text = typed;
  translate(slot, context_, buffer);
  return buffer;
}

const RichText* Presenter::textOf(Index node) {
  const Story& story = *context_.story;
  if (story.logicOf(node).text.empty() && context_.translations.empty()) return nullptr;
  if (const Index source = story.deliveryOf(node).shadowOf; source != kNone) node = source;
  return &keep(node, story.logicOf(node).text, story.nodes[node].text);
}

LineEvent Presenter::line(Index index, const Character* speaker) {
  const Story& story = *context_.story;
  const Node& node = story.nodes[index];
  buffersInUse_ = 0;
  LineEvent line{.id = node.id, .text = node.text, .slot = index, .seen = context_.state.mark(index).count > 1};
  if (speaker != nullptr) {
    line.character = speaker->id;
    line.speaker = speaker->shownName();
    line.speakerSlot = story.slotOfName(*speaker);
    if (!speaker->namePieces.empty() || !context_.translations.empty()) {
      const RichText& name = keep(std::exchange(line.speakerSlot, kNone), speaker->namePieces, line.speaker);
      line.speaker = name.text;
      line.speakerLanguage = name.language;
    }
  }
  if (node.logic == 0 && context_.translations.empty()) return line;
  if (const RichText* rendered = textOf(index)) {
    line.slot = kNone;
    line.text = rendered->text;
    line.spans = rendered->spans;
    line.cues = rendered->cues;
    line.language = rendered->language;
  }
  const Delivery& delivery = story.deliveryOf(index);
  line.face = delivery.face;
  line.tags = delivery.tags.of(story.strings);
  if (!delivery.voice.empty()) line.voice = {delivery.voice, urlOf(story.sounds, delivery.voice)};
  return line;
}

Choice Presenter::choice(Offer offer) {
  const Story& story = *context_.story;
  const Node& node = story.nodes[offer.response];
  Choice choice{.id = node.id,
                .text = node.text,
                .slot = offer.response,
                .enabled = offer.enabled,
                .picked = context_.state.mark(offer.response).count > 0};
  if (node.logic == 0 && context_.translations.empty()) return choice;
  const Logic& logic = story.logicOf(offer.response);
  if (const RichText* rendered = textOf(offer.response)) {
    choice.slot = kNone;
    choice.text = rendered->text;
    choice.spans = rendered->spans;
    choice.language = rendered->language;
  }
  if (!offer.enabled && !logic.lockedReason.empty()) {
    const RichText& reason = keep(story.slotOfReason(offer.response), logic.lockedReason, {});
    choice.reason = reason.text;
    choice.reasonLanguage = reason.language;
  }
  choice.tags = story.deliveryOf(offer.response).tags.of(story.strings);
  return choice;
}

ActionEvent Presenter::action(const Effect& effect) {
  ActionEvent event;
  for (const Word& word : effect.parts.of(context_.story->words)) {
    const Value& value = context_.evaluate(word.value);
    if (event.text.empty()) {
      event.text = event.name = value.display();
    } else {
      event.arguments.push_back(value);
      event.text += fill(" {}", {word.typed.empty() ? asWord(value) : word.typed});
    }
  }
  return event;
}

std::string sourceNameOf(const Character& character, Context& context) {
  if (character.namePieces.empty()) return std::string(character.shownName());
  const Random random = context.state.random;
  RichText name;
  render(character.namePieces, context, name);
  context.state.random = random;
  return name.text;
}

const Character* castOf(Index speaker, Context& context) {
  if (speaker == kNone) return nullptr;
  const Character& written = context.story->characters[speaker];
  if (written.declared || written.namePieces.empty()) return &written;
  const std::string name = sourceNameOf(written, context);
  for (const Character& character : context.story->characters.items) {
    if (character.declared && (character.id == name || character.name == name)) return &character;
  }
  return &written;
}

void announceChanges(Context& context, Outbox& outbox) {
  State& state = context.state;
  if (state.changes().empty()) return;
  for (const State::Change& change : state.changes()) {
    const Value& value = state.value(change.variable);
    if (value == change.previous) continue;
    outbox.events.emplace_back(ChangeEvent{context.story->variables[change.variable].name, value, change.previous});
  }
  state.clearChanges();
}

}  // namespace palaver
