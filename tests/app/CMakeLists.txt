file(GLOB sources CONFIGURE_DEPENDS *.cpp)
astragal_test_program(app-tests SOURCES ${sources} LIBRARIES astragal::window GTest::gtest Qt6::Sql Qt6::Test)
target_compile_options(app-tests PRIVATE -O0)
target_compile_definitions(app-tests PRIVATE ASTRAGAL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
astragal_build_as_one_file(app-tests)
add_dependencies(app-tests astragal)

# Each test has a desktop to itself, so that they can run side by side without stealing the focus.
set(with_display ${PROJECT_SOURCE_DIR}/scripts/with-display)
set_target_properties(app-tests PROPERTIES CROSSCOMPILING_EMULATOR ${with_display})
# Quick 3D and Mesa leave memory behind when a window closes, some of it where no suppression can name it.
set(no_leak_check ASAN_OPTIONS=detect_leaks=0)

function(astragal_window_tests filter)
    gtest_discover_tests(app-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120 TEST_FILTER ${filter}
        PROPERTIES LABELS app TIMEOUT 600 ENVIRONMENT ${no_leak_check} ${ARGN})
endfunction()

# Software OpenGL triples what a test costs, so those that are not about the tray have the 2D one.
set(in_3d AfterAThrow.* Drawing.* DrawsInTray.* FirstScreen.* Monkey.* OwnDice.* Program.* Rolling.* Secrets.* Sound.*
    *In3D)
list(JOIN in_3d : in_3d)
astragal_window_tests(${in_3d})
astragal_window_tests(-${in_3d} ENVIRONMENT_MODIFICATION QT_QUICK_BACKEND=set:software)

# Runs the tests that match `filter` once more, with the environment variables that follow it.
function(astragal_test_again name filter)
    add_test(NAME ${name} COMMAND ${with_display} $<TARGET_FILE:app-tests> --gtest_filter=${filter})
    set_tests_properties(${name} PROPERTIES LABELS app TIMEOUT 600 ENVIRONMENT "${ARGN};${no_leak_check}")
endfunction()

set(in_2d QT_QUICK_BACKEND=software)
astragal_test_again(Drawing.UnderTheSoftwareRenderer Drawing.DiceWithNoSolidAreTiles ${in_2d})
astragal_test_again(DrawsInTray.UnderTheSoftwareRenderer DrawsInTray.* ${in_2d})
astragal_test_again(SmallScreens.OnANetbook SmallScreens.* SCREEN=1024x600 ${in_2d})
astragal_test_again(SmallScreens.OnAnUprightScreen SmallScreens.* SCREEN=768x1366 ${in_2d})
astragal_test_again(SmallScreens.AtScaleOneAndAHalf SmallScreens.* SCREEN=1920x1080 QT_SCALE_FACTOR=1.5 ${in_2d})
astragal_test_again(SmallScreens.AtScaleTwo SmallScreens.* SCREEN=1920x1080 QT_SCALE_FACTOR=2 ${in_2d})
astragal_test_again(SmallScreens.AtScaleOneAndAHalfIn3D SmallScreens.*In3D SCREEN=1920x1080 QT_SCALE_FACTOR=1.5)
