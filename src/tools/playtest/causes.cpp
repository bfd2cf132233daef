#include "tools/playtest/causes.h"

#include <algorithm>
#include <map>

#include "tools/playtest/blame.h"
#include "tools/reach.h"

namespace palaver {
namespace {

// Dead nodes that follow from one place at which play turns away.
struct Stretch {
  std::vector<Index> nodes;
  // The node whose condition turns it away, if any, and what that would have to come to.
  Index guard = kNone;
  bool truth = true;
  std::vector<Blame> blames;
  // The stretches that would have set what it needs.
  std::vector<Index> suppliers;
  // The stretch that it is told with.
  Index root = kNone;
};

class Causes {
 public:
  Causes(const Story& story, const Overview* overview, std::span<const uint8_t> isDead)
      : story_(story),
        overview_(overview),
        isDead_(isDead),
        isTaken_(isDead.size()),
        stretchOf_(isDead.size(), kNone) {}

  std::vector<Finding> explain(std::vector<Index>& blamed) {
    findStretches();
    for (Stretch& stretch : stretches_) findSuppliers(stretch);
    findRoots();

    // All that one variable cuts off is told together.
    std::map<std::pair<bool, Index>, std::vector<Index>> causes;
    for (Index index = 0; index < stretches_.size(); ++index) {
      const Index root = stretches_[index].root;
      const Index variable = variableOf(stretches_[root]);
      std::vector<Index>& members = causes[{variable == kNone, variable == kNone ? root : variable}];
      members.push_back(index);
      if (index == root && stretches_[members.front()].root != members.front())
        std::swap(members.front(), members.back());
    }
    std::vector<Finding> findings;
    for (const auto& [key, members] : causes) {
      if (std::optional<Finding> finding = describe(members)) {
        findings.push_back(std::move(*finding));
        if (!key.first) blamed.push_back(key.second);
      }
    }
    return findings;
  }

 private:
  void addStretch(Index head, Index guard, bool truth) {
    if (head == kNone || isDead_[head] == 0 || isTaken_[head] != 0) return;
    // A node that play does come to has a cause of its own.
    const auto follows = [&](Index node) {
      return isDead_[node] != 0 && (overview_ == nullptr || overview_->isTested[node] == 0);
    };
    Stretch& stretch = stretches_.emplace_back(spread(story_, {head}, isTaken_, follows), guard, truth);
    for (const Index node : stretch.nodes) stretchOf_[node] = nextIndex(stretches_) - 1;
  }

  void findStretches() {
    for (Index node = 0; node < story_.nodes.size(); ++node) {
      const bool isLive = isDead_[node] == 0 && (overview_ == nullptr || overview_->isEntered[node] != 0);
      const bool isGuard = isConditional(story_, node);
      if (overview_ != nullptr && overview_->isTested[node] != 0 && isGuard) addStretch(node, node, true);
      if (!isLive) continue;
      const bool isSilentGuard = isGuard && !story_.nodes[node].hasId;
      forEachWayOn(story_, node, [&](Index next) {
        addStretch(next, isConditional(story_, next) ? next : (isSilentGuard ? node : kNone), true);
      });
      if (isGuard && story_.nodes[node].parent == kNone) addStretch(wayPast(story_, node), node, false);
    }
    // What is left is never started, or is led to only by what a variable names.
    for (const Conversation& conversation : story_.conversations.items) addStretch(conversation.start, kNone, true);
    for (Index node = 0; node < story_.nodes.size(); ++node) addStretch(node, kNone, true);
  }

  [[nodiscard]] bool supplies(Index writer, const Blame& blame) const {
    if (!overview_->model.cells.isVariable(blame.cell)) return true;
    const Logic& logic = story_.logicOf(writer);
    return std::ranges::any_of(std::array{logic.onEnter, logic.onDismiss}, [&](Range effects) {
      return std::ranges::any_of(effects.of(story_.effects), [&](const Effect& effect) {
        const Value value = story_.constantValue(effect.value);
        return effect.variable == blame.cell && (value.type == Type::None || blame.isMetBy(value));
      });
    });
  }

  // A comparison that nothing could ever meet is the cause, whatever else the condition lacks.
  void findSuppliers(Stretch& stretch) const {
    if (overview_ == nullptr) return;
    const Cells& cells = overview_->model.cells;
    const Index conversation = story_.nodes[stretch.nodes.front()].conversation;
    if (stretch.guard == kNone) {
      for (const Index writer : cells[cells.ofNextStart(conversation)].writers) {
        if (stretchOf_[writer] != kNone && stretchOf_[writer] != stretchOf_[stretch.nodes.front()])
          stretch.suppliers.push_back(stretchOf_[writer]);
      }
      return;
    }
    stretch.blames = findBlames(*overview_, story_.logicOf(stretch.guard).condition, stretch.truth);
    for (const Blame& blame : stretch.blames) {
      const size_t before = stretch.suppliers.size();
      for (const Index writer : cells[blame.cell].writers) {
        if (stretchOf_[writer] != kNone && supplies(writer, blame)) stretch.suppliers.push_back(stretchOf_[writer]);
      }
      if (stretch.suppliers.size() > before) continue;
      stretch.suppliers.clear();
      stretch.blames = {Blame(blame)};
      return;
    }
  }

  // Stretches that wait for each other are told from a price, as a flag in such a ring is more likely an effect.
  void findRoots() {
    std::vector<std::vector<Index>> dependants(stretches_.size());
    for (Index index = 0; index < stretches_.size(); ++index) {
      for (const Index supplier : stretches_[index].suppliers) dependants[supplier].push_back(index);
    }
    const auto isPrice = [&](const Blame& blame) { return overview_->model.cells[blame.cell].isCounter(); };
    for (int pass = 0; pass < 3; ++pass) {
      for (Index root = 0; root < stretches_.size(); ++root) {
        const Stretch& stretch = stretches_[root];
        const bool isDue =
            pass == 0 ? stretch.suppliers.empty() : pass == 2 || std::ranges::all_of(stretch.blames, isPrice);
        if (stretch.root != kNone || !isDue) continue;
        std::vector<Index> pending{root};
        stretches_[root].root = root;
        for (size_t next = 0; next < pending.size(); ++next) {
          for (const Index dependant : dependants[pending[next]]) {
            if (stretches_[dependant].root != kNone) continue;
            stretches_[dependant].root = root;
            pending.push_back(dependant);
          }
        }
      }
    }
  }

  [[nodiscard]] Index variableOf(const Stretch& stretch) const {
    const Index cell = stretch.blames.empty() ? kNone : stretch.blames.front().cell;
    return cell < story_.variables.items.size() && !story_.variables[cell].isInternal ? cell : kNone;
  }

  [[nodiscard]] std::string describeGuard(const Stretch& stretch) const {
    const Index head = stretch.nodes.front();
    if (stretch.guard == kNone) {
      const Index conversation = story_.nodes[head].conversation;
      const bool isStart = story_.conversations[conversation].start == head;
      return isStart ? fill("Nothing starts {q}.", {story_.keyOf(conversation)})
                     : "Play always goes another way before it.";
    }
    std::vector<std::string> names;
    for (const Op& op : story_.logicOf(stretch.guard).condition.of(story_.ops)) {
      if (op.code != OpCode::Variable || story_.variables[op.operand].isInternal) continue;
      std::string name = join({"$", story_.view(story_.variables[op.operand].name)});
      if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
    }
    if (!stretch.truth) return "The condition before it always holds.";
    if (names.empty()) return "Its condition never holds when play comes here, or something else always comes first.";
    const char* form = names.size() == 1 ? "{} never has the value that it needs when play comes here."
                                         : "{} never have the values that it needs at the same time.";
    return fill(form, {listOf(names, "and")});
  }

  // The first member is a root.
  [[nodiscard]] std::optional<Finding> describe(std::span<const Index> members) const {
    const Stretch& first = stretches_[members.front()];
    std::vector<Blame> blames;
    std::vector<Index> lines;
    Index named = kNone;
    for (const Index member : members) {
      const Stretch& stretch = stretches_[member];
      if (stretch.root == member && !stretch.blames.empty()) blames.push_back(stretch.blames.front());
      for (const Index node : stretch.nodes) {
        if (story_.nodes[node].hasText) lines.push_back(node);
        if (named == kNone && story_.nodes[node].hasId && story_.nodes[node].idSource == IdSource::Key) named = node;
      }
    }
    if (lines.empty() && named == kNone) return std::nullopt;
    const std::string_view label = labelOf(story_, lines.empty() ? named : lines.front());
    const std::string more = lines.size() > 1 ? fill(", or {} more", {formatNumber(nextIndex(lines) - 1)}) : "";
    const std::string cause = variableOf(first) != kNone ? describeBlames(*overview_, blames) : describeGuard(first);
    const Index head = first.guard != kNone && first.truth ? first.guard : first.nodes.front();
    Finding finding{
        errorAt(story_, "never-played", story_.nodes[head].place, "{} No play can reach {q}{}.", {cause, label, more})};
    finding.diagnostic.severity = Severity::Warning;
    finding.cutOff = std::move(lines);
    return finding;
  }

  const Story& story_;
  const Overview* overview_;
  std::span<const uint8_t> isDead_;
  std::vector<uint8_t> isTaken_;
  std::vector<Stretch> stretches_;
  std::vector<Index> stretchOf_;
};

}  // namespace

std::vector<Finding> explainDeadNodes(const Story& story, const Overview* overview, std::span<const uint8_t> isDead,
                                      std::vector<Index>& blamed) {
  return Causes(story, overview, isDead).explain(blamed);
}

}  // namespace palaver
