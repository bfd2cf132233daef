#include "../exercise.h"
#include "tools/checker.h"
#include "tools/yarn/string_import.h"

// The input is a script, then after a form feed its definitions, and after another a row of a string table.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace palaver;
  std::string_view rest = fuzz::textOf(data, size);
  Loader loader;
  loader.addFile("a.yarn", takeUpTo(rest, "\f"));
  if (const std::string_view definitions = takeUpTo(rest, "\f"); !definitions.empty())
    loader.addFile("a.ysls.json", definitions);
  const LoadResult loaded = loader.load();
  const CheckReport report = loaded.story ? check(loaded, {}) : checkAsFarAsItGoes(loaded, salvage(loaded, {}), {});
  const auto isText = [](std::string_view text) { return findInvalidUtf8(text) == std::string_view::npos; };
  for (const Finding& finding : report.findings) fuzz::require(isText(finding.diagnostic.message));
  if (!loaded.story || !isText(rest)) return 0;
  for (const ImportedString& imported : importYarnStrings(loaded, {{"line:a"}}, {{std::string(rest)}}))
    fuzz::require(isText(imported.translation) && isText(imported.locked));
  return 0;
}
