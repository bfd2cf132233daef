#pragma once

#include <optional>

#include "story/story.h"

namespace palaver {

// What is on the stage. It goes by names, so a save holds it as it is.
class Stage {
 public:
  struct Placement {
    std::string_view character;
    Side side = Side::None;
  };

  struct PassingFace {
    std::string_view character;
    std::string_view face;
  };

  // All that is small enough to copy for each line.
  struct Scene {
    // At most one for each side.
    std::vector<Placement> actors;
    std::vector<PassingFace> passingFaces;
    std::string_view background;
    bool dark = false;
    BoxPosition box = BoxPosition::Default;
    // Who speaks the lines that name no speaker.
    std::optional<std::string_view> defaultSpeaker;
    // Of the line that is showing.
    std::optional<std::string_view> speaker;
    std::string_view lineFace;
    std::string_view music;
    std::string_view mix;
    bool musicPaused = false;
  };

  // What is remembered of a character, on stage or off. A large cast has many, so these are changed through a journal.
  struct Role {
    // It lasts from talk to talk. Empty for the default.
    std::string_view face;
    // One who was sent off speaks from there, where another would step up.
    bool hasLeft = false;

    bool operator==(const Role&) const = default;
  };

  struct CastRole {
    std::string_view character;
    Role role;
  };
  using Journal = std::vector<CastRole>;

  void apply(const Direction& direction, const Story& story, Journal& journal);
  // Brings on a speaker who has portraits, and ends the passing faces of the others. Null is the narrator.
  void noteLine(const Character* speaking, std::string_view face, const Story& story, Journal& journal);
  // The end of a conversation. Lasting faces and the music stay.
  void endScene(Journal& journal);

  // Each side holds one character, so this replaces whoever stood there.
  void place(std::string_view character, Side side);
  // The usual role is not stored.
  void setRole(std::string_view character, Role role);

  [[nodiscard]] Side sideOf(std::string_view character) const;
  [[nodiscard]] Role roleOf(std::string_view character) const;
  [[nodiscard]] const std::vector<CastRole>& roles() const { return roles_; }
  // Empty if it has none.
  [[nodiscard]] std::string_view passingFaceOf(std::string_view character) const;
  // The name of the face that a character shows now. Empty if it has none.
  [[nodiscard]] std::string_view faceOf(const Character& character, const Story& story) const;
  [[nodiscard]] bool hasCast() const { return !scene.actors.empty() || !scene.passingFaces.empty() || !roles_.empty(); }
  [[nodiscard]] bool isBare() const;

  Scene scene;

 private:
  void changeRole(std::string_view character, Role role, Journal& journal);
  void enter(const Character& character, Side side, const Story& story, Journal& journal);
  void leave(std::string_view character, Journal& journal);
  void setFace(std::string_view character, std::string_view face, bool isPassing, Journal& journal);
  [[nodiscard]] Side freeSide() const;
  void endPassingFaces(std::string_view except);

  // Where a character is in `roles_`, or else would be.
  [[nodiscard]] size_t rankOf(const std::string_view& character) const;

  // In the order of their names, so that a save does not depend on the order in which they came.
  std::vector<CastRole> roles_;
  // All who have left since the scene began, and perhaps come back, so that its end need not look at every role.
  std::vector<std::string_view> leavers_;
};

}  // namespace palaver
