find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
include_directories(${CMAKE_CURRENT_BINARY_DIR})

# What tests start or load at run time.
add_custom_target(test_helpers)
add_dependencies(test_helpers kernelscope-runner)

add_library(ks_test_support STATIC support/files.cpp support/workloads.cpp)
target_link_libraries(ks_test_support PUBLIC Qt6::Test ks_harness ks_json)
target_compile_options(ks_test_support PRIVATE -O0)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# Exists for its precompiled header, which every suite shares.
file(CONFIGURE OUTPUT headers.cpp CONTENT "int main() {}")
add_executable(test_headers ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(test_headers PRIVATE Qt6::Test ks_json)
target_compile_options(test_headers PRIVATE -O0)
precompile_headers(test_headers <nlohmann/json.hpp>)

# add_suite(folder/name libraries...) builds folder/tst_name.cpp.
function(add_suite suite)
    get_filename_component(folder ${suite} DIRECTORY)
    get_filename_component(name ${suite} NAME)
    add_executable(tst_${name} ${folder}/tst_${name}.cpp tst_${name}.moc)
    # AUTOMOC would add an empty file to each suite, which takes seconds to load the headers.
    set_target_properties(tst_${name} PROPERTIES AUTOMOC OFF)
    qt_generate_moc(${folder}/tst_${name}.cpp ${CMAKE_CURRENT_BINARY_DIR}/tst_${name}.moc)
    target_link_libraries(tst_${name} PRIVATE ks_test_support ${ARGN})
    # Optimising a test's own code costs more time than it saves.
    target_compile_options(tst_${name} PRIVATE -O0)
    target_precompile_headers(tst_${name} REUSE_FROM test_headers)
    add_dependencies(tst_${name} test_helpers)
    add_test(NAME ${suite} COMMAND tst_${name})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/no-user-data")
endfunction()

add_suite(cuda/bundled_recipes)
add_suite(cuda/recipe)
add_suite(cuda/reference)
add_suite(cuda/runner)

if(KERNELSCOPE_HAS_CUDNN)
    add_subdirectory(emulation)
    add_suite(cuda/fusion ks_emulated)
    add_suite(cuda/kernels ks_emulated)
    add_suite(cuda/shrunk_recipes ks_emulated)
    add_suite(cuda/large_indices ks_emulated)
    add_suite(cuda/device_path ks_emulated)
    add_suite(cuda/real_cudnn ks_device cudnn CUDA::cudart)

    # The script for real GPUs must still work on the day that there is one.
    find_package(Python3 REQUIRED)
    add_test(NAME gpu/script_over_stand_ins WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND Python3::Interpreter -B -m tests.gpu.measure $<TARGET_FILE:kernelscope-runner>
        --quick --small --trials 1 --pytorch)
    set_tests_properties(gpu/script_over_stand_ins PROPERTIES
        ENVIRONMENT KERNELSCOPE_CUDA_MODULE=$<TARGET_FILE:emulated>)
else()
    message(STATUS "The tests of the CUDA path are off: they need the CUDA and cuDNN headers.")
endif()

if(NOT KERNELSCOPE_EXPLORER)
    return()
endif()

add_library(ks_test_runs STATIC support/program.cpp support/reruns.cpp support/runs.cpp)
target_compile_options(ks_test_runs PRIVATE -O0)
compile_by_folder(ks_test_runs)
add_dependencies(test_helpers kernelscope)
target_link_libraries(ks_test_runs PUBLIC ks_test_support ks_models)
foreach(suite analysis binding catalog comparison floors import items library manifest plots
        query_edit queue real_data rerun sharing)
    add_suite(models/${suite} ks_test_runs)
endforeach()

foreach(suite commands pytorch remote)
    add_suite(app/${suite} ks_test_runs)
endforeach()

add_library(ks_window_driver STATIC views/window_driver.cpp)
target_link_libraries(ks_window_driver PUBLIC ks_test_runs ks_views)
target_compile_options(ks_window_driver PRIVATE -O0)
foreach(suite browsing charts evidence habits window)
    add_suite(views/${suite} ks_window_driver)
endforeach()
