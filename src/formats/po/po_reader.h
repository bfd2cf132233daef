#pragma once

#include <string>

#include "base/diagnostics.h"
#include "formats/scanner.h"

namespace palaver {

struct PoEntry {
  std::string context;
  std::string source;
  std::string translation;
  bool fuzzy = false;
  // Of its msgstr.
  Place place = 0;
};

// Reads as much of gettext's PO format as playing needs. Comments and obsolete entries are passed over.
class PoReader {
 public:
  PoReader(const SourceFile& file, Diagnostics& diagnostics)
      : scanner_(file.text(), file.start), diagnostics_(diagnostics) {}

  // Reads the header, which comes first, and gives its language as a tag such as "pt-BR". Empty if it names none.
  std::string readLanguage();
  // Returns false at the end of the file. An entry that cannot be read is reported, and has no translation.
  bool next(PoEntry& entry);

 private:
  std::string_view takeLine();
  bool readEscape(std::string& text);
  bool readStrings(std::string& text);

  Scanner scanner_;
  Diagnostics& diagnostics_;
};

}  // namespace palaver
