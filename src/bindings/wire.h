#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_writer.h"
#include "runtime/events.h"

namespace palaver {

// Packs one call's events for web/engine/wire.ts. Crossing into JavaScript and decoding a string each cost more than
// a whole turn does here, so a batch is a list of numbers and one run of text, decoded once.
//
//   batch:   waiting, text address, text bytes, record count, records
//   string:  its length in UTF-16 units, cut from the front of the text
//   line:    0, flags, id, speaker, text, face
//   choices: 1, count, and for each: flags, id, text, reason
//   other:   2, name, JSON
class Wire {
 public:
  Wire() { clear(); }

  void add(const Event& event);
  void add(const Refusal& refusal);
  [[nodiscard]] bool empty() const { return records_ == 0; }
  // The batch's address. It is valid until clear().
  uintptr_t seal(Waiting waiting);
  void clear();

 private:
  enum class Record : uint8_t { Line, Choices, Other };

  void begin(Record record);
  void string(std::string_view text);
  // Adds a record whose payload is what json_ holds.
  void other(std::string_view name);

  void write(const LineEvent& line);
  void write(const ChoicesEvent& event);
  void write(const ActionEvent& action);
  void write(const ChangeEvent& change);
  void write(const PauseEvent& /*event*/) { other("pause"); }
  void write(const ResumeEvent& /*event*/) { other("resume"); }
  void write(const EndEvent& end);
  void write(const ErrorEvent& error);

  std::vector<uint32_t> words_;
  std::string text_;
  uint32_t records_ = 0;
  JsonWriter json_;
};

void writeDiagnostics(JsonWriter& json, const std::vector<Diagnostic>& diagnostics);

}  // namespace palaver
