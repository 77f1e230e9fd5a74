# Qt Charts is deprecated, so only this target may include it.
sources_in(sources charts style)
add_library(ks_charts STATIC ${sources})
compile_by_folder(ks_charts)
target_link_libraries(ks_charts PUBLIC ks_models Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

sources_in(sources browse compare dialogs inspect rerun widgets window)
add_library(ks_views STATIC ${sources})
target_link_libraries(ks_views PUBLIC ks_charts PRIVATE Qt6::Concurrent)
# These folders are small, so together they make one unit.
set_target_properties(ks_views PROPERTIES UNITY_BUILD ${KERNELSCOPE_UNITY} UNITY_BUILD_BATCH_SIZE 0)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(ks_views manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE)
