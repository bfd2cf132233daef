#include "tools/playtest/proving/prover.h"

#include <algorithm>

#include "tools/playtest/guided/trap_test.h"
#include "tools/playtest/proving/gains.h"

namespace palaver {
namespace {

constexpr uint32_t kMostAttempts = 4;

}  // namespace

std::vector<uint8_t> Prover::unreached() const {
  // A step with no id leaves no mark, so nothing is known of it.
  std::vector<uint8_t> blocked(setup_.reached.size());
  for (Index node = 0; node < blocked.size(); ++node)
    blocked[node] = model_.story.nodes[node].hasId && setup_.reached[node] == 0 ? 1 : 0;
  return blocked;
}

bool Prover::survey(std::vector<uint8_t> blocked) {
  ++surveys_;
  current_.clear();
  overview.reset();
  overview = Overview::make(model_, blocked);
  if (!overview) return false;
  frontier_.assign(blocked.size(), 0);
  for (const Slice::Event& event : overview->slice.events) {
    if (event.kind == Slice::Event::Kind::Blocked) frontier_[event.subject] = 1;
  }
  if (!boundedCounters_.empty()) {
    Ranges::Bounds bounds;
    for (const Index variable : boundedCounters_) bounds[variable] = boundsOf(*overview, variable);
    if (auto bounded = Overview::make(model_, std::move(blocked), std::move(bounds))) overview = std::move(bounded);
  }
  for (Question& question : questionsOf(*overview)) {
    Known& known = known_.try_emplace({question.kind, question.subject}, Known{question}).first->second;
    known.question.nodes = std::move(question.nodes);
    current_.push_back(&known);
  }
  return true;
}

bool Prover::isAnswered(const Question& question) const {
  if (question.kind == Question::Kind::Line) return setup_.reached[question.subject] != 0;
  if (question.kind == Question::Kind::Fault) return findings_.hasFaultAt(question.subject);
  return std::ranges::any_of(question.nodes, [&](Index node) { return findings_.isDeadEnd(node); });
}

std::vector<Question*> Prover::openQuestions() {
  std::vector<Question*> open;
  for (Known* known : current_) {
    if (!known->question.isRuledOut && !isAnswered(known->question)) open.push_back(&known->question);
  }
  return open;
}

bool Prover::wantBounds(Index cell) {
  const bool isWanted =
      model_.cells[cell].isCounter() && !overview->ranges[cell].isListed() && !contains(boundedCounters_, cell);
  if (isWanted) boundedCounters_.push_back(cell);
  return isWanted;
}

// The least tried go first, since what they open up may answer the others.
bool Prover::attempt(Explorer& explorer, const Ranges& plain) {
  std::vector<Question*> open = openQuestions();
  if (open.empty()) return false;
  const uint32_t attempts = std::ranges::min(open, {}, &Question::attempts)->attempts;
  if (attempts == kMostAttempts) return false;
  for (Known* known : current_) {
    Question& question = known->question;
    if (question.attempts != attempts || question.isRuledOut || isAnswered(question)) continue;
    question.tryToRuleOut(*overview);
    known->survey = surveys_;
  }
  std::vector<const Guide*> guides;
  for (const Question* question : open) {
    if (question->guide) guides.push_back(&*question->guide);
  }
  for (Question* question : open) {
    if (question->attempts != attempts || question->isRuledOut) continue;
    ++question->attempts;
    if (!question->guide || isAnswered(*question)) continue;
    Goal goal{*question->guide, [&] { return isAnswered(*question); }};
    TrapTest traps(model_, plain, *question, explorer.simulator, findings_);
    if (question->kind == Question::Kind::Trap) goal.traps = &traps;
    explorer.pursue(goal, guides, attempts);
  }
  return true;
}

size_t Prover::explore(uint64_t seed) {
  Ranges plain(model_, std::vector<uint8_t>(setup_.reached.size()), {});
  if (!Slicer::grow(model_, plain)) return 0;
  Explorer explorer(setup_, model_, plain, findings_, seed);
  explorer.survey();
  for (bool isStale = true; !model_.budget.isSpent();) {
    if (isStale && !survey(unreached())) break;
    if (!attempt(explorer, plain)) break;
    isStale = overview->ranges.isBlocked != unreached();
    // Bounds are also wanted for what is ruled out, since they make for a plainer cause.
    for (const Known* known : current_) {
      if (isAnswered(known->question)) continue;
      for (const Tracked tracked : known->question.tracked) isStale |= wantBounds(tracked.cell);
    }
  }
  explorer.tellWay();
  model_.budget.bytesKept = 0;
  return explorer.turns;
}

void Prover::settle() {
  std::vector<uint8_t> blocked = unreached();
  if ((!overview || overview->ranges.isBlocked != blocked) && !survey(blocked)) return;
  for (;;) {
    for (Known* known : current_) {
      if (known->survey != surveys_ && !isAnswered(known->question)) known->question.tryToRuleOut(*overview);
    }
    // What lies behind a line that may play is no longer assumed away.
    blocked = frontier_;
    for (const Question* question : openQuestions()) {
      if (question->kind == Question::Kind::Line) blocked[question->subject] = 0;
    }
    if (blocked == frontier_ || !survey(blocked)) return;
  }
}

void Prover::accept() {
  if (!survey(unreached())) return;
  // Bounds make for a plainer cause, as in "$gold is never 500 or more".
  bool isStale = false;
  for (const Slice::Event& event : overview->slice.events) {
    for (const Index cell : overview->slice.list(event.doubts)) isStale |= wantBounds(cell);
  }
  if (isStale) survey(unreached());
}

}  // namespace palaver
