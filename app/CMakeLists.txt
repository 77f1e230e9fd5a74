add_executable(kernelscope
    command_line.cpp
    compare_commands.cpp
    devices_command.cpp
    export_command.cpp
    fetch_command.cpp
    library_command.cpp
    list_command.cpp
    main.cpp
    rerun_command.cpp
    rerun_options.cpp
    rerun_output.cpp
    score_command.cpp
    show_command.cpp
    target_options.cpp
    targets_command.cpp
    verify_command.cpp)
target_link_libraries(kernelscope PRIVATE ks_views)
add_dependencies(kernelscope kernelscope-runner)
compile_by_folder(kernelscope)
