astragal_module(stats
    SOURCES cell.cpp column_roles.cpp convergence.cpp experiment.cpp fit.cpp observations.cpp streak.cpp
        tally.cpp
    PUBLIC astragal::notation astragal::roll astragal::odds Threads::Threads)
