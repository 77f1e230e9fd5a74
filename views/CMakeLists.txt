# Qt Charts is deprecated, so only this target may include it.
add_library(ks_charts STATIC
    charts/dot_cloud.cpp
    charts/plot_canvas.cpp
    charts/plot_drawing.cpp
    charts/plot_image.cpp
    charts/plot_panel.cpp
    style/controls.cpp
    style/theme.cpp)
compile_by_folder(ks_charts)
target_link_libraries(ks_charts PUBLIC ks_models Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

add_library(ks_views STATIC
    chart_pane.cpp
    column_fitter.cpp
    compare_pane.cpp
    details_pane.cpp
    distribution_pane.cpp
    facet_pane.cpp
    fetch_dialog.cpp
    group_pane.cpp
    item_views.cpp
    library_actions.cpp
    load_status.cpp
    main_window.cpp
    manual_window.cpp
    menus.cpp
    method_box.cpp
    overview_pane.cpp
    pane.cpp
    queue_dialog.cpp
    queue_pane.cpp
    ranking_pane.cpp
    rerun_panel.cpp
    reruns_pane.cpp
    run_browser.cpp
    search_box.cpp
    set_pane.cpp
    settings_dialog.cpp
    targets_dialog.cpp
    text_page.cpp
    workbench.cpp)
target_link_libraries(ks_views PUBLIC ks_charts PRIVATE Qt6::Concurrent)
compile_by_folder(ks_views)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(ks_views manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE)
