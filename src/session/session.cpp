#include "session/session.h"

#include <bit>

#include "session/payloads.h"
#include "story/flow.h"
#include "story/image/image.h"

namespace palaver {
namespace {

// Sends the events that are no part of a turn's batch.
struct EventSender {
  void operator()(const ActionEvent& action) const { callbacks.onEvent("action", {toJson(action)}, action.ticket); }
  void operator()(const StageEvent& stage) const { callbacks.onEvent("stage", {toJson(stage)}, stage.ticket); }
  void operator()(const BubbleEvent& bubble) const {
    callbacks.onEvent("bubble", {toJson([&](JsonOutput& json) { write(json, bubble, story); })}, 0);
  }
  void operator()(const ChangeEvent& change) const { callbacks.onEvent("change", {toJson(change)}, 0); }
  void operator()(const PauseEvent& /*event*/) const { callbacks.onEvent("pause", {}, 0); }
  void operator()(const ResumeEvent& /*event*/) const { callbacks.onEvent("resume", {}, 0); }
  void operator()(const EndEvent& end) const { callbacks.onEvent("end", {toJson(end)}, 0); }
  void operator()(const ErrorEvent& error) const { callbacks.onEvent("error", {toJson(error.diagnostic)}, 0); }
  void operator()(const LineEvent& /*line*/) const {}
  void operator()(const ChoicesEvent& /*choices*/) const {}

  Callbacks& callbacks;
  const Story& story;
};

}  // namespace

Session::Session(double seed, std::unique_ptr<Callbacks> callbacks)
    : engine_(std::bit_cast<uint64_t>(seed)), callbacks_(std::move(callbacks)) {
  engine_.setPluralRules([this](const std::span<const Value>& arguments, Value& category) {
    const std::string name = callbacks_->pluralCategory(arguments[0].text, arguments[1].number, arguments[2].boolean());
    if (!name.empty()) category = Value::ofString(name);
    return Status();
  });
  engine_.setLikelyTags([this](const std::string_view& tag) { return callbacks_->likelyTag(tag); });
}

bool Session::report(const Status& status) {
  if (!status.ok()) callbacks_->onRefusal({toJson(status.refusal())});
  // While a function of the game's runs, the events so far belong to the call that is waiting for it.
  if (!engine_.events().empty() && !engine_.busy()) sendEvents();
  return status.ok();
}

void Session::sendEvents() {
  const std::vector<Event>& events = engine_.events();
  for (size_t index = 0; index < events.size(); ++index) {
    const auto* line = std::get_if<LineEvent>(&events[index]);
    if (line != nullptr && index + 1 < events.size() && std::holds_alternative<ChoicesEvent>(events[index + 1]))
      ++index;
    const auto* menu = std::get_if<ChoicesEvent>(&events[index]);
    if (menu != nullptr && menu->choices.empty()) {
      callbacks_->onEvent("choices", {"[]"}, 0);
    } else if (line != nullptr || menu != nullptr) {
      batch_.send(line, menu != nullptr ? menu->choices : std::span<const Choice>(), engine_.story(), *callbacks_);
    } else {
      std::visit(EventSender{*callbacks_, engine_.story()}, events[index]);
    }
  }
  engine_.clearEvents();
}

void Session::loadImage(const std::string& image) {
  std::shared_ptr<const Story> story;
  if (report(readImage(image, story))) report(engine_.setStory(story));
}

Json Session::conversations() const {
  return {toJson([&](JsonOutput& json) {
    JsonArray keys(json);
    for (const Conversation& conversation : engine_.story().conversations.items) {
      if (!conversation.isRoutine()) keys.add(engine_.story().view(conversation.key));
    }
  })};
}

Json Session::conversation() const { return {toJson(orNull(engine_.talk().currentConversation()))}; }

void Session::start(const std::string& key, const std::string& element) { report(engine_.start(key, element)); }
void Session::advance() { report(engine_.advance()); }
void Session::choose(double index) { report(engine_.choose(index)); }
void Session::timeOut() { report(engine_.timeOut()); }

bool Session::leave() {
  bool left = false;
  report(engine_.leave(left));
  return left;
}

bool Session::back() {
  bool went = false;
  report(engine_.back(went));
  return went;
}

Json Session::history() const { return {toJson(engine_.talk().history())}; }

std::string Session::save(const std::string& unsentActions) {
  std::vector<ActionEvent> unsent;
  JsonDocument list;
  Diagnostics unheard;
  if (!unsentActions.empty() && list.parse(unsentActions, 0, unheard)) readActions({list.root(), unheard}, unsent);
  std::string text;
  report(engine_.save(text, std::move(unsent)));
  return text;
}

Json Session::restore(const std::string& save) {
  Restored restored;
  report(engine_.restore(save, restored));
  return {toJson(restored)};
}

Json Session::lineText() const { return {toJson(engine_.talk().line().text)}; }

Json Session::planTyping(const std::vector<uint32_t>& ends, double speed) const {
  const LineEvent& line = engine_.talk().line();
  const std::vector<TypingStep> steps = palaver::planTyping(line.text, line.cues, ends, speed);
  return {toJson([&](JsonOutput& json) { writeTypingPlan(json, steps, ends); })};
}

uint32_t Session::readingTime() const { return palaver::readingTime(engine_.talk().line().text); }

Json Session::stage() const { return {toJson(StageEvent{.view = engine_.stage(), .instant = true})}; }

Json Session::characters() const {
  return {toJson([&](JsonOutput& json) { writeCharacters(json, engine_.story()); })};
}

Json Session::assetsAhead(const std::string& key) const { return {toJson(engine_.assetsAhead(key))}; }

Json Session::headers(const std::string& title) {
  const Story& story = engine_.story();
  const Index node = story.findTarget(title);
  if (node == kNone && !report(checkConversation(story, title))) return {};
  const Group* group = groupOf(story, node);
  // A group of nodes answers with those of its first.
  const bool isGroup = group != nullptr && story.deliveryOf(node).headers.empty();
  const auto strings = story.deliveryOf(isGroup ? group->candidates.first : node).headers.of(story.strings);
  return {toJson([&](JsonOutput& json) {
    // Of two with one name, JavaScript keeps the last and Yarn the first.
    JsonObject object(json);
    object.add("title", title);
    for (size_t end = strings.size(); end >= 2; end -= 2)
      write(object.key(story.view(strings[end - 2])), story.view(strings[end - 1]));
  })};
}

Json Session::languages() const {
  return {toJson([&](JsonOutput& json) {
    JsonArray tags(json);
    for (const Language& language : engine_.story().languages) tags.add(engine_.story().view(language.tag));
  })};
}

Json Session::get(const std::string& name) {
  Value value;
  report(engine_.get(name, value));
  return {toJson(value)};
}

void Session::set(const std::string& name, const Value& value) { report(engine_.set(name, value)); }

void Session::defineFunction(const std::string& name, const std::vector<std::string>& types) {
  FunctionSignature signature{name, !types.empty()};
  for (const std::string& word : types) {
    const std::optional<Type> type = meaningOf(kTypeNames, word);
    if (!type) {
      report({"wrong-argument", "A signature's types must be among: {}.", {listWords(kTypeNames)}});
      return;
    }
    (&word == &types.front() ? signature.result : signature.parameters.emplace_back()) = *type;
  }
  report(engine_.defineFunction(signature, [this, name](const std::span<const Value>& arguments, Value& result) {
    return callbacks_->callFunction(name, {toJson(arguments)}, result);
  }));
}

int Session::addNpc(const std::string& id, const std::string& conversation, const std::string& profile, double x,
                    double y, std::optional<double> range) {
  Index npc = kNone;
  report(engine_.addNpc({id, conversation, {x, y}, range, profile}, npc));
  return static_cast<int>(npc);
}

void Session::setAmbient(std::optional<double> hearing, std::optional<double> maxBubbles) {
  report(engine_.setAmbient(hearing, maxBubbles));
}

Json Session::talkTo(int npc) {
  static constexpr Keywords<TalkResult, 4> kResults{{{"started", TalkResult::Started},
                                                     {"too-far", TalkResult::TooFar},
                                                     {"busy", TalkResult::Busy},
                                                     {"nothing-to-say", TalkResult::NothingToSay}}};
  TalkResult result{};
  report(engine_.talkTo(slotOf(npc), result));
  return {toJson(wordFor(kResults, result))};
}

}  // namespace palaver
