#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "story/story.h"

// A script's lines have ids made from their text, which an edit changes and a repeated line shares. So a save also
// describes such a line: its text, its speaker and its neighbours. docs/saves.md gives the form of a description.
namespace palaver {

// Whether another node of the conversation has an id made from the same content.
bool sharesContent(const Story& story, Index node);

// What a line is being looked for: to go on from it, or to give it its mark.
enum class Purpose : uint8_t { Position, Mark };

// The nodes of one conversation, in order, as descriptions see them.
class Outline {
 public:
  Outline(const Story& story, const Conversation& conversation);

  [[nodiscard]] std::string describe(Index node) const;
  // The node that a description is of, or kNone if it is gone or there is any doubt.
  [[nodiscard]] Index find(const std::string_view& description, Purpose purpose) const;

 private:
  struct Line {
    Index node;
    // Of its role and its text.
    std::string hash;
    // Which of the lines with this hash it is, from 1, and how many there are.
    uint32_t ordinal = 0;
    uint32_t repeats = 0;
  };
  struct Description;
  // How far a line's neighbours on one side pin it down.
  struct Bound;

  [[nodiscard]] std::span<const Index> positionsOf(const std::string_view& hash) const;
  [[nodiscard]] size_t positionOf(Index node) const;
  [[nodiscard]] std::string neighbours(size_t position, int direction) const;
  [[nodiscard]] std::optional<Bound> boundOf(const std::string_view& neighbours, const std::string_view& hash,
                                             int direction) const;
  [[nodiscard]] Index findLine(const std::string_view& description, Purpose purpose) const;
  // Nothing if no line there is like it, and kNone if there is doubt.
  [[nodiscard]] std::optional<Index> findBetween(const Description& wanted, const Bound& before,
                                                 const Bound& after) const;

  const Story& story_;
  std::vector<Line> lines_;

  // By hash, an index into positions_.
  NameMap hashes_;
  // Of the lines that have one hash, in order.
  std::vector<std::vector<Index>> positions_;
};

// Makes the outline of each conversation of one story when it is first needed.
class Outlines {
 public:
  const Outline& of(const Story& story, Index conversation);

 private:
  std::vector<std::unique_ptr<Outline>> outlines_;
};

}  // namespace palaver
