find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# What tests start or load at run time.
add_custom_target(test_helpers)
add_dependencies(test_helpers kernelscope-runner)

add_library(ks_test_support STATIC support/files.cpp support/workloads.cpp)
target_link_libraries(ks_test_support PUBLIC Qt6::Test ks_harness ks_json)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# add_suite(folder/name libraries...) builds folder/tst_name.cpp.
function(add_suite suite)
    get_filename_component(folder ${suite} DIRECTORY)
    get_filename_component(name ${suite} NAME)
    add_executable(tst_${name} ${folder}/tst_${name}.cpp)
    target_link_libraries(tst_${name} PRIVATE ks_test_support ${ARGN})
    # Optimising a test's own code costs more time than it saves.
    target_compile_options(tst_${name} PRIVATE -O0)
    add_dependencies(tst_${name} test_helpers)
    add_test(NAME ${suite} COMMAND tst_${name})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endfunction()

add_suite(cuda/recipe)
add_suite(cuda/reference)
add_suite(cuda/runner)

if(KERNELSCOPE_HAS_CUDNN)
    add_subdirectory(emulation)
    add_suite(cuda/kernels ks_emulated)
    add_suite(cuda/large_indices ks_emulated)
    add_suite(cuda/device_path ks_emulated)
    add_suite(cuda/real_cudnn ks_device cudnn CUDA::cudart)
else()
    message(STATUS "The tests of the CUDA path are off: they need the CUDA and cuDNN headers.")
endif()
