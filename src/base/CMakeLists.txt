astragal_module(base PUBLIC Threads::Threads PRIVATE Boost::headers fmt::fmt PkgConfig::Pcre2)
