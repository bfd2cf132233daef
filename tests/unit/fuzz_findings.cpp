#include "support.h"

// Inputs that the fuzz targets have tripped on.
namespace palaver::test {

TEST_CASE("a call that is cut short is an error") {
  CHECK(problemsIn("title: A\n---\n<<if visited(>>\n<<endif>>\n===", "a.yarn") == "expression-syntax 3:14");
}

TEST_CASE("a repeated key with a line break in it is named in UTF-8") {
  CHECK(says("{0: {\"a\nb\": 1, \"a\nb\": 2}}", "The key \"a…\" appears twice", "a.scene"));
}

}  // namespace palaver::test
