#pragma once

#include <vector>

#include "tools/host_values.h"
#include "tools/playtest/proving/values.h"
#include "tools/playtest/relevance.h"

namespace palaver {

// Numbers all that a story remembers, and knows who reads and writes each. A cell is a variable, the count of a node or
// a conversation, or where a conversation starts next.
class Cells {
 public:
  struct Read {
    Index node;
    // The number that it is compared with, or NaN.
    double pivot;
  };
  struct Uses {
    // Those in conditions and assignments. They only steer the search, and need not be complete.
    std::vector<Read> reads;
    std::vector<Index> writers;
    // Around its first value, and the numbers that it is compared with or given.
    Interval landmarks;
    bool stepsUp = false;
    bool stepsDown = false;
    // What the game may set it to.
    Values fromGame;

    [[nodiscard]] bool isCounter() const { return stepsUp || stepsDown; }
  };

  Cells(const Story& story, const Relevance& relevance, const HostValues& host);

  [[nodiscard]] size_t size() const { return uses_.size(); }
  const Uses& operator[](Index cell) const { return uses_[cell]; }
  [[nodiscard]] Index ofMark(Index mark) const { return firstMark_ + mark; }
  [[nodiscard]] Index ofNextStart(Index conversation) const { return firstNextStart_ + conversation; }
  [[nodiscard]] bool isVariable(Index cell) const { return cell < firstMark_; }
  // kNone if it is not a count.
  [[nodiscard]] Index markOf(Index cell) const {
    return cell >= firstMark_ && cell < firstNextStart_ ? cell - firstMark_ : kNone;
  }

 private:
  void noteReads(Index node, Expression expression, int depth);
  void noteEffect(Index node, const Effect& effect);

  const Story& story_;
  const Relevance& relevance_;
  Index firstMark_;
  Index firstNextStart_;
  std::vector<Uses> uses_;
};

// Where the operand that ends at an op begins.
Index startOfOperand(const Story& story, Index last);

// In an assignment such as `$gold += 5` or `$gold -= $price`, what is added or taken. Otherwise empty.
Expression stepOf(const Story& story, const Effect& effect);

// Any value of the types that some guesses have.
Values anyLike(const std::vector<Value>& guesses);

}  // namespace palaver
