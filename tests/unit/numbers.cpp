#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/number.h"
#include "base/random.h"

using namespace palaver;

TEST_CASE("any number that is written reads back the same") {
  Random random{4};
  for (int round = 0; round < 3000; ++round) {
    random.fraction();
    const double any = std::bit_cast<double>(random.state);
    const double usual = (random.fraction() - 0.5) * std::pow(10, random.below(20));
    for (const double number : {std::isfinite(any) ? any : 0, usual, std::round(usual)}) {
      REQUIRE(readNumber(formatNumber(number)) == number);
    }
  }
  CHECK(std::isinf(readNumber("1e999")));
}

TEST_CASE("a decimal is read as people type it") {
  CHECK(parseNumber("000.1000000000000000") == 0.1);
  CHECK(parseNumber("-.5") == -0.5);
  CHECK(parseNumber("+007") == 7);
  for (const char* other : {"", ".", "5.", "1e3", " 1", "--1"}) CHECK_FALSE(parseNumber(other));
}

TEST_CASE("numbers print as a writer would type them") {
  CHECK(formatNumber(5) == "5");
  CHECK(formatNumber(-0.0) == "0");
  CHECK(formatNumber(-45.1) == "-45.1");
  CHECK(formatNumber(1798761600000) == "1798761600000");
  CHECK(formatNumber(1e20) == "100000000000000000000");
}

TEST_CASE("a player sees no binary rounding") {
  CHECK(displayNumber(0.1 + 0.2) == "0.3");
  CHECK(displayNumber(-2.0 / 3) == "-0.666666666666667");
  CHECK(displayNumber(0.9999999999999999) == "1");
  CHECK(displayNumber(0.000001) == "0.000001");
  CHECK(displayNumber(0.00000015) == "1.5e-7");
}

TEST_CASE("a fixed form has no exponent, however large or small the number") {
  CHECK(formatFixed(0.0000001, 8) == "0.00000010");
  CHECK(formatFixed(1e-300, 2) == "0.00");
  CHECK(formatFixed(1e21, 1) == "1000000000000000000000.0");
  CHECK(formatFixed(0.005, 2) == "0.01");
  CHECK(formatFixed(99.96, 1) == "100.0");
  CHECK(formatFixed(0.5, 0) == "1");
  CHECK(formatFixed(0, 0) == "0");
}
