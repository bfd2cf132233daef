#include "runtime/presenting/presenter.h"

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

Presenter::Buffer& Presenter::nextBuffer() {
  if (buffersInUse_ == buffers_.size()) buffers_.push_back(std::make_unique<Buffer>());
  return *buffers_[buffersInUse_++];
}

const RichText& Presenter::keep(Index slot, const Range& pieces, const StringRef& typed) {
  RichText& buffer = nextBuffer().text;
  render(pieces, context_, buffer);
  if (pieces.empty()) buffer.text = context_.story->view(typed);
  translate(slot, context_, buffer);
  return buffer;
}

const RichText* Presenter::textOf(Index node) {
  const Story& story = *context_.story;
  if (story.logicOf(node).text.empty() && !context_.locale.isTranslating()) return nullptr;
  if (const Index source = story.deliveryOf(node).shadowOf; source != kNone) node = source;
  return &keep(node, story.logicOf(node).text, story.nodes[node].text);
}

std::span<const std::string_view> Presenter::tagsOf(Index node) {
  const Story& story = *context_.story;
  const Range tags = story.deliveryOf(node).tags;
  if (tags.empty()) return {};
  std::vector<std::string_view>& views = nextBuffer().tags;
  views.clear();
  for (const StringRef tag : tags.of(story.strings)) views.push_back(story.view(tag));
  return views;
}

LineEvent Presenter::line(Index index, const Character* speaker) {
  const Story& story = *context_.story;
  buffersInUse_ = 0;
  LineEvent line{.id = story.idOf(index), .text = story.textOf(index), .seen = context_.state.mark(index).count > 1};
  if (speaker != nullptr) {
    line.character = story.view(speaker->id);
    line.speaker = story.view(speaker->shownName());
    if (!speaker->namePieces.empty() || context_.locale.isTranslating()) {
      const RichText& name = keep(story.slotOfName(*speaker), speaker->namePieces, speaker->shownName());
      line.speaker = name.text;
      line.speakerLanguage = name.language;
    }
  }
  if (const RichText* rendered = textOf(index)) {
    line.text = rendered->text;
    line.spans = rendered->spans;
    line.cues = rendered->cues;
    line.language = rendered->language;
  }
  const Delivery& delivery = story.deliveryOf(index);
  line.face = story.view(delivery.face);
  line.tags = tagsOf(index);
  if (!delivery.voice.empty()) line.voice = assetOf(story, story.sounds, story.view(delivery.voice));
  return line;
}

Choice Presenter::choice(Offer offer) {
  const Story& story = *context_.story;
  Choice choice{.id = story.idOf(offer.response),
                .text = story.textOf(offer.response),
                .tags = tagsOf(offer.response),
                .enabled = offer.enabled,
                .picked = context_.state.mark(offer.response).count > 0};
  if (const RichText* rendered = textOf(offer.response)) {
    choice.text = rendered->text;
    choice.spans = rendered->spans;
    choice.language = rendered->language;
  }
  const Logic& logic = story.logicOf(offer.response);
  choice.hidden = !offer.enabled && (logic.whenLocked == WhenLocked::Listed || (logic.once && choice.picked));
  if (!offer.enabled && !logic.lockedReason.empty()) {
    const RichText& reason = keep(story.slotOfReason(offer.response), logic.lockedReason, {});
    choice.reason = reason.text;
    choice.reasonLanguage = reason.language;
  }
  return choice;
}

ActionEvent Presenter::action(const Effect& effect) {
  ActionEvent event;
  for (const Word& word : effect.parts.of(context_.story->words)) {
    const Value& value = context_.evaluator.evaluate(word.value);
    if (event.text.empty()) {
      event.text = event.name = value.display();
    } else {
      const std::optional<double> seconds = isWord(event.name, kWaitAction) ? parseNumber(value.text) : std::nullopt;
      event.arguments.push_back(seconds ? Value::ofNumber(*seconds) : value);
      event.text += fill(" {}", {word.typed.empty() ? asWord(value) : context_.story->view(word.typed)});
    }
  }
  return event;
}

std::string sourceNameOf(const Character& character, Context& context) {
  if (character.namePieces.empty()) return std::string(context.story->view(character.shownName()));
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
    if (character.declared &&
        (sameText(context.story->view(character.id), name) || sameText(context.story->view(character.name), name)))
      return &character;
  }
  return &written;
}

void announceChanges(Context& context, Outbox& outbox) {
  State& state = context.state;
  if (state.changes().empty()) return;
  for (const State::Change& change : state.changes()) {
    const Value& value = state.value(change.variable);
    if (value == change.previous) continue;
    outbox.events.emplace_back(
        ChangeEvent{context.story->view(context.story->variables[change.variable].name), value, change.previous});
  }
  state.clearChanges();
}

}  // namespace palaver
