#pragma once

#include <string_view>

#include "story/story.h"

namespace palaver {

// What is on the stage. It goes by names, so a save holds it as it is.
struct Stage {
  struct Role {
    std::string_view character;
    Side side = Side::None;
    // Empty for the default.
    std::string_view face;
    bool faceIsPassing = false;
    // One who was sent off speaks from there, where another would step up.
    bool hasLeft = false;

    bool operator==(const Role&) const = default;
  };

  std::vector<Role> roles;
  std::string_view background;
  bool dark = false;
  BoxPosition box = BoxPosition::Default;
  // Who speaks the lines that name no speaker.
  std::optional<std::string_view> floor;
  // Of the line that is showing.
  std::optional<std::string_view> speaker;
  std::string_view lineFace;

  std::string_view music;
  std::string_view mix;
  bool musicPaused = false;

  bool operator==(const Stage&) const = default;

  void apply(const Direction& direction, const Story& story);
  // Brings on a speaker who has portraits, and ends the passing faces of the others. Null is the narrator.
  void noteLine(const Character* speaking, std::string_view face);
  // The end of a conversation. Lasting faces and the music stay.
  void strike();
  // The name of the face that a character shows now. Empty if it has none.
  [[nodiscard]] std::string_view faceOf(const Character& character) const;

 private:
  Role& roleOf(std::string_view character);
  void enter(const Character& character, Side side);
  [[nodiscard]] Side freeSide() const;
  void endPassingFaces(std::string_view except);
};

}  // namespace palaver
