file(GLOB sources CONFIGURE_DEPENDS *.cpp)
astragal_test_program(app-tests SOURCES ${sources} LIBRARIES astragal::window GTest::gtest Qt6::Sql Qt6::Test)
target_compile_options(app-tests PRIVATE -O0)
target_compile_definitions(app-tests PRIVATE ASTRAGAL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
astragal_build_as_one_file(app-tests)
astragal_test_runs(app-tests astragal)

# Each process has a desktop to itself, so that they can run side by side without stealing the focus.
set(with_display ${PROJECT_SOURCE_DIR}/scripts/with-display)
set_target_properties(app-tests PROPERTIES CROSSCOMPILING_EMULATOR ${with_display})
# Quick 3D and Mesa leave memory behind when a window closes, some of it where no suppression can name it.
set(no_leak_check ASAN_OPTIONS=detect_leaks=0)

# Runs each test that matches `filter` in a process of its own, with the test properties that follow.
function(astragal_run_apart filter)
    gtest_discover_tests(app-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120 TEST_FILTER ${filter}
        PROPERTIES LABELS app TIMEOUT 600 ENVIRONMENT ${no_leak_check} ${ARGN})
endfunction()

# Runs the tests that match `filter` in one process, with the environment variables that follow.
function(astragal_run_together name filter)
    add_test(NAME ${name} COMMAND ${with_display} $<TARGET_FILE:app-tests> --gtest_filter=${filter} --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES LABELS app TIMEOUT 600 ENVIRONMENT "${ARGN};${no_leak_check}")
endfunction()

# Software OpenGL triples what a test costs, so those that are not about the tray have the 2D one.
set(in_2d QT_QUICK_BACKEND=software)
set(in_3d AfterAThrow.*:Drawing.*:DrawsInTray.*:FirstScreen.*:OwnDice.*:Program.*:Rolling.*:Secrets.*:*In3D)
# These are long, or measure memory, where what an earlier test has freed would hide a rise.
set(alone Monkey.*:Sound.*:*Memory*)

astragal_run_apart(${alone} COST 2)
if(ASTRAGAL_UNITY AND NOT ASTRAGAL_SANITIZE)
    # Starting a desktop and Qt costs as much as a test does, so a whole build deals the tests among a few processes.
    foreach(shard RANGE 7)
        set(share GTEST_TOTAL_SHARDS=8 GTEST_SHARD_INDEX=${shard})
        astragal_run_together(WindowIn3D.${shard} ${in_3d}-${alone} ${share})
        astragal_run_together(WindowIn2D.${shard} -${in_3d}:${alone} ${share} ${in_2d})
        set_tests_properties(WindowIn3D.${shard} WindowIn2D.${shard} PROPERTIES COST 1)
    endforeach()
else()
    astragal_run_apart(${in_3d}-${alone})
    astragal_run_apart(-${in_3d}:${alone} ENVIRONMENT_MODIFICATION QT_QUICK_BACKEND=set:software)
endif()

astragal_run_together(Drawing.UnderTheSoftwareRenderer Drawing.DiceWithNoSolidAreTiles ${in_2d})
astragal_run_together(DrawsInTray.UnderTheSoftwareRenderer DrawsInTray.* ${in_2d})
astragal_run_together(SmallScreens.OnANetbook SmallScreens.* SCREEN=1024x600 ${in_2d})
astragal_run_together(SmallScreens.OnAnUprightScreen SmallScreens.* SCREEN=768x1366 ${in_2d})
astragal_run_together(SmallScreens.AtScaleOneAndAHalf SmallScreens.* SCREEN=1920x1080 QT_SCALE_FACTOR=1.5 ${in_2d})
astragal_run_together(SmallScreens.AtScaleTwo SmallScreens.* SCREEN=1920x1080 QT_SCALE_FACTOR=2 ${in_2d})
astragal_run_together(SmallScreens.AtScaleOneAndAHalfIn3D SmallScreens.*In3D SCREEN=1920x1080 QT_SCALE_FACTOR=1.5)
