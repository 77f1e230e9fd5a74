find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(Python3 REQUIRED)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
include_directories(${CMAKE_CURRENT_BINARY_DIR})

# What tests start or load at run time.
add_custom_target(test_helpers)
add_dependencies(test_helpers kernelscope-runner gpu_judge)

add_library(ks_test_support STATIC support/files.cpp support/workloads.cpp)
target_link_libraries(ks_test_support PUBLIC Qt6::Test ks_harness ks_json)
target_compile_options(ks_test_support PRIVATE -O0)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

add_library(ks_suite_main OBJECT support/suite.cpp)
target_link_libraries(ks_suite_main PUBLIC Qt6::Test)
target_compile_options(ks_suite_main PRIVATE -O0)
set_target_properties(ks_suite_main PROPERTIES AUTOMOC OFF)

# Exists for its precompiled header, which every suite shares.
file(CONFIGURE OUTPUT headers.cpp CONTENT "int main() {}")
add_executable(test_headers ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(test_headers PRIVATE Qt6::Test ks_json)
target_compile_options(test_headers PRIVATE -O0)
precompile_headers(test_headers <nlohmann/json.hpp>)

# add_suites(program SUITES folder/name... LINK libraries...) builds tst_program from each
# folder/tst_name.cpp.
function(add_suites program)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "SUITES;LINK")
    set(target tst_${program})
    add_executable(${target})
    foreach(suite ${given_SUITES})
        get_filename_component(folder ${suite} DIRECTORY)
        get_filename_component(name ${suite} NAME)
        target_sources(${target} PRIVATE ${folder}/tst_${name}.cpp tst_${name}.moc)
        qt_generate_moc(${folder}/tst_${name}.cpp ${CMAKE_CURRENT_BINARY_DIR}/tst_${name}.moc)
        add_test(NAME ${suite} COMMAND ${target} ${name})
        set_tests_properties(${suite} PROPERTIES ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/no-user-data;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache")
    endforeach()
    # AUTOMOC would add an empty file, which takes seconds to load the headers.
    set_target_properties(${target} PROPERTIES AUTOMOC OFF
        UNITY_BUILD ${KERNELSCOPE_UNITY} UNITY_BUILD_BATCH_SIZE 12)
    target_link_libraries(${target} PRIVATE ks_suite_main ks_test_support ${given_LINK})
    # Optimising a test's own code costs more time than it saves.
    target_compile_options(${target} PRIVATE -O0)
    target_precompile_headers(${target} REUSE_FROM test_headers)
    add_dependencies(${target} test_helpers)
endfunction()

add_suites(host SUITES cuda/bundled_recipes cuda/check_power cuda/recipe cuda/reference cuda/runner)

add_executable(bench_checks bench/checks.cpp)
target_link_libraries(bench_checks PRIVATE ks_test_support)
set_target_properties(bench_checks PROPERTIES AUTOMOC OFF)

if(KERNELSCOPE_HAS_CUDNN AND CUPTI_INCLUDE_DIR AND CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.9)
    add_subdirectory(emulation)
    add_suites(emulated LINK ks_emulated
        SUITES cuda/fusion cuda/kernels cuda/shrunk_recipes cuda/large_indices cuda/device_path
        cuda/narrow_types cuda/attention cuda/timers)
    add_suites(cudnn SUITES cuda/real_cudnn cuda/real_attention
        LINK ks_cudnn ks_device CUDA::cudart)
    target_sources(tst_cudnn PRIVATE cuda/cudnn_leaks.cpp)

    add_library(ks_idle_driver SHARED cuda/idle_driver.cpp)
    set_target_properties(ks_idle_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1 AUTOMOC OFF
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/idle-driver)
    add_dependencies(test_helpers ks_idle_driver)
    set_property(TEST cuda/real_attention APPEND PROPERTY ENVIRONMENT_MODIFICATION
        LD_LIBRARY_PATH=path_list_prepend:${CMAKE_CURRENT_BINARY_DIR}/idle-driver)

    # The script for real GPUs must still work on the day that there is one.
    add_test(NAME gpu/rehearsal WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND Python3::Interpreter -B -m tests.gpu.test_rehearsal ${PROJECT_BINARY_DIR})
else()
    message(STATUS "The tests of the CUDA path are off: they need CUDA 12.9, cuDNN and CUPTI.")
endif()

if(NOT KERNELSCOPE_EXPLORER)
    return()
endif()

add_library(ks_test_runs STATIC support/boards.cpp support/every_kind.cpp support/kernelbench.cpp
    support/nvidia_tools.cpp support/own_problems.cpp support/program.cpp support/replays.cpp support/reruns.cpp
    support/runs.cpp support/samples.cpp support/web_server.cpp)
target_compile_options(ks_test_runs PRIVATE -O0)
compile_by_folder(ks_test_runs)
add_dependencies(ks_test_runs kernelscope)
target_link_libraries(ks_test_runs PUBLIC ks_test_support ks_models Qt6::Network)

# Only the fuzz preset links the entry; elsewhere it is compiled so that it does not decay.
add_library(ks_fuzz OBJECT fuzz/main.cpp fuzz/targets.cpp)
target_link_libraries(ks_fuzz PUBLIC ks_models)
target_compile_options(ks_fuzz PRIVATE -O0)
if(KERNELSCOPE_SANITIZERS MATCHES fuzzer)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE ks_fuzz)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

set(model_suites analysis binding boards cache catalog claims comparison controller floors gate_power history import items library
    launches manifest plots profiles properties query_edit queue real_data rerun resaved results sharing starters stopping stored)
list(TRANSFORM model_suites PREPEND models/)
add_suites(models LINK ks_test_runs ks_fuzz
    SUITES ${model_suites} app/bench app/checks app/commands app/environment app/exports app/fetch app/finding app/gate
        app/history_gate app/languages app/odd_files app/own_kernels app/several_files
        app/problems app/pytorch app/regressions app/remote app/replay app/sandbox app/scores app/source app/suites
        app/counters app/generated_code app/inspect app/version_code)

add_test(NAME docs/commands WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND Python3::Interpreter -B -m tests.docs.commands ${PROJECT_BINARY_DIR})

add_library(ks_window_driver STATIC views/random_user.cpp views/reports.cpp views/window_driver.cpp)
compile_by_folder(ks_window_driver)
target_link_libraries(ks_window_driver PUBLIC ks_test_runs ks_views)
target_compile_options(ks_window_driver PRIVATE -O0)
add_suites(views LINK ks_window_driver
    SUITES views/access views/adding_data views/browsing views/charts views/compare_page views/desktop
    views/evidence views/following views/group_page views/history_page views/inside views/large
    views/operations_page views/questions views/random_use views/rerun_page views/sidebar
    views/source_view views/window)

# These never start the runner, so a build without CUDA cannot change their results.
set(without_runner analysis binding boards cache catalog comparison floors gate_power history import
    items launches manifest plots profiles properties query_edit real_data resaved results stopping)
list(TRANSFORM without_runner PREPEND models/)
set_tests_properties(${without_runner} app/gate app/history_gate app/odd_files app/regressions app/scores
    cuda/bundled_recipes cuda/check_power cuda/recipe cuda/reference PROPERTIES LABELS no-runner)

# ctest starts the longest suites first, and in a new build folder only these seconds tell it which.
foreach(cost app/pytorch=90 app/bench=90 app/languages=60 gpu/rehearsal=70 app/checks=60 app/replay=40 app/sandbox=40 models/gate_power=22
        app/generated_code=80 app/inspect=40 app/version_code=70 views/random_use=50 app/own_kernels=20 models/starters=20 views/rerun_page=15)
    string(REPLACE = ";COST;" cost ${cost})
    list(POP_FRONT cost suite)
    if(TEST ${suite})
        set_tests_properties(${suite} PROPERTIES ${cost})
    endif()
endforeach()

add_executable(bench_window bench/window.cpp)
target_link_libraries(bench_window PRIVATE ks_views Qt6::Test)
target_compile_options(bench_window PRIVATE -O0)
set_target_properties(bench_window PROPERTIES AUTOMOC OFF)
