astragal_module(spreadsheet PRIVATE Csv::Csv fmt::fmt PkgConfig::Expat PkgConfig::Minizip Unistring::Unistring)
