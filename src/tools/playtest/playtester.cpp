#include "tools/playtest/playtester.h"

#include <algorithm>

#include "tools/playtest/causes.h"
#include "tools/playtest/proving/prover.h"
#include "tools/reach.h"

namespace palaver {
namespace {

// A search of all states is exact, and finds the shortest ways, so it goes first if the story is small. It goes last if
// the proofs have left something open.
constexpr size_t kMovesOnFirstSearch = 40'000;
constexpr size_t kMovesOnLastSearch = 2'000'000;
// The shares of the budget by which guided play and the proofs are over.
constexpr double kExploringShare = 0.75;
constexpr double kProvingShare = 0.95;
constexpr size_t kMovesOnCauses = 300'000;

// What is left of the memory once the story has its share, less a part for the allocator's slack.
size_t bytesToSpare(const Story& story, size_t bytes) {
  constexpr size_t kBytesANode = 110;
  size_t taken = (story.nodes.size() + story.logic.size() + story.ops.size() / 2) * kBytesANode;
  // The files are held too, and are about twice the size of their strings.
  taken += 3 * story.pool.bytes.size();
  return (bytes - std::min(taken, bytes / 8 * 7)) / 4 * 3;
}

class Playtester {
 public:
  Playtester(const std::shared_ptr<const Story>& story, const HostValues& host, const PlaytestOptions& options)
      : story_(*story),
        options_(options),
        setup_(story, host, {options.moves, bytesToSpare(*story, options.bytes), options.progress}),
        findings_(story_),
        connected_(connectedNodes(story_)) {
    setup_.wanted = options.wanted;
  }

  Playtest run() {
    Budget& budget = setup_.budget;
    bool isExact = searchAll(std::min(kMovesOnFirstSearch, options_.moves / 4));
    Model model(setup_);
    Prover prover(setup_, model, findings_);
    if (!isExact) {
      budget.hasLackedMemory = false;
      budget.allow(kExploringShare);
      result_.guidedTurns = prover.explore(options_.seed);
      lackedMoves_ = budget.isSpent();
      budget.allow(kProvingShare);
      for (const Question* question : prover.openQuestions()) frontier_.insert(question->nodes.front());
      prover.settle();
      lackedMoves_ |= budget.isSpent();
      judge(prover, false);
      budget.allow(1);
      isExact = !result_.undecided.empty() && searchAll(kMovesOnLastSearch);
    }
    if (isExact) {
      budget.allowMoves(kMovesOnCauses);
      if (hasUnreached()) prover.accept();
    }
    judge(prover, isExact);
    report(prover.overview.get());
    return std::move(result_);
  }

 private:
  // Searches again whenever a group turns out to depend on its earlier picks, which few do. Returns whether it has
  // been through every state and every outcome.
  bool searchAll(size_t moves) {
    if (!options_.searchesAll) return false;
    std::ranges::fill(setup_.rotating, 0);
    setup_.rotationsLearnt = 0;
    const size_t deadline = setup_.budget.movesSpent() + moves;
    for (;;) {
      Simulator simulator(setup_);
      Search search(simulator, {}, Search::Scope::Story);
      const Search::Ending ending = search.run(deadline - std::min(deadline, setup_.budget.movesSpent()));
      result_.turns += search.turns;
      setup_.learnRotations(simulator.standIn);
      if (ending == Search::Ending::FoundRotation) continue;
      result_.states = search.spots.size();
      findings_.addFrom(search, simulator);
      return ending == Search::Ending::Complete && !search.approximate;
    }
  }

  [[nodiscard]] bool hasUnreached() const {
    for (Index node = 0; node < story_.nodes.size(); ++node) {
      if (story_.nodes[node].hasId && connected_[node] != 0 && setup_.reached[node] == 0) return true;
    }
    return false;
  }

  void judge(Prover& prover, bool isExact) {
    const Overview* overview = prover.overview.get();
    result_.verdicts.clear();
    result_.undecided.clear();
    for (Index node = 0; node < story_.nodes.size(); ++node) {
      const bool isDead = isExact || connected_[node] == 0 || (overview != nullptr && overview->isEntered[node] == 0);
      const Verdict unreached = isDead ? Verdict::Unreachable : Verdict::Undecided;
      result_.verdicts.push_back(setup_.reached[node] != 0 ? Verdict::Reached : unreached);
      if (result_.verdicts.back() == Verdict::Undecided && story_.nodes[node].hasText)
        leaveOpen(Undecided::Kind::Line, node);
    }
    if (isExact) return;
    for (const Question* question : prover.openQuestions()) {
      if (question->kind == Question::Kind::Fault)
        result_.undecided.push_back({Undecided::Kind::Fault, question->subject, question->nodes.front()});
      if (question->kind != Question::Kind::Trap) continue;
      const auto line = std::ranges::find_if(question->nodes, [&](Index node) { return story_.nodes[node].hasText; });
      leaveOpen(Undecided::Kind::Trap, line == question->nodes.end() ? question->subject : *line);
    }
    // Without an overview, nothing is known of what could go wrong.
    for (const Index conversation : overview == nullptr ? std::span(setup_.starts) : std::span<Index>())
      leaveOpen(Undecided::Kind::Trap, story_.conversations[conversation].start);
  }

  void leaveOpen(Undecided::Kind kind, Index node) {
    result_.undecided.push_back({kind, story_.nodes[node].place, node});
  }

  void report(const Overview* overview) {
    using enum Playtest::Coverage;
    const Playtest::Coverage shortfall = setup_.budget.hasLackedMemory ? OutOfMemory : Approximate;
    result_.coverage = result_.undecided.empty() ? Complete : (lackedMoves_ ? OutOfMoves : shortfall);
    // The lines that play comes up to go first, since the rest lie behind them.
    std::ranges::stable_sort(result_.undecided, {}, [&](const Undecided& undecided) {
      return std::pair(undecided.kind == Undecided::Kind::Line && !frontier_.contains(undecided.node), undecided.place);
    });
    result_.findings = findings_.take(result_.coverage == Complete);
    result_.way = std::move(findings_.way);

    // What nothing leads to has a finding of its own.
    std::vector<uint8_t> isDead(story_.nodes.size());
    for (Index node = 0; node < isDead.size(); ++node) {
      const bool isKnown = story_.nodes[node].hasId || (overview != nullptr && overview->isEntered[node] == 0);
      isDead[node] = isKnown && connected_[node] != 0 && result_.verdicts[node] == Verdict::Unreachable ? 1 : 0;
    }
    for (Finding& finding : explainDeadNodes(story_, overview, isDead, result_.blamed))
      result_.findings.push_back(std::move(finding));
  }

  const Story& story_;
  const PlaytestOptions& options_;
  PlaytestSetup setup_;
  Findings findings_;
  std::vector<uint8_t> connected_;
  Playtest result_;
  ankerl::unordered_dense::set<Index> frontier_;
  bool lackedMoves_ = false;
};

}  // namespace

Playtest playtest(const std::shared_ptr<const Story>& story, const HostValues& host, const PlaytestOptions& options) {
  return Playtester(story, host, options).run();
}

}  // namespace palaver
