# Qt Charts is deprecated, so only this target may include it.
add_library(ks_charts STATIC charts/bar_chart.cpp charts/chart_view.cpp
    charts/distribution_chart.cpp theme.cpp)
target_link_libraries(ks_charts PUBLIC ks_models Qt6::Widgets PRIVATE Qt6::Charts)

add_library(ks_views STATIC
    compare_pane.cpp
    details_pane.cpp
    distribution_pane.cpp
    load_status.cpp
    main_window.cpp
    ranking_pane.cpp
    rerun_panel.cpp
    run_browser.cpp
    table_view.cpp
    text_page.cpp)
target_link_libraries(ks_views PUBLIC ks_charts)
