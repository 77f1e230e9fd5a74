# The rules for verdicts. They use no Qt, so that tests/gpu/run can build them beside the runner.

find_path(BOOST_MATH_INCLUDE_DIR boost/math/distributions/students_t.hpp REQUIRED)
add_library(ks_verdicts STATIC verdicts/judgement.cpp verdicts/verdict.cpp ../base/statistics.cpp)
target_include_directories(ks_verdicts SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
