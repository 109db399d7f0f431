# What the downloads for both systems hold. The scripts that make them read this at the top of the checkout.

version=$(sed -n 's/^project(Astragal VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
dist=$PWD/build/dist
mkdir -p "$dist"

# add_licence FOLDER SOURCE_PACKAGE VERSION FILE
add_licence() {
    cp -L "$4" "$1/licences/$2.txt"
    echo "$2 $3" >>"$1/licences/VERSIONS.txt"
    sort --unique -o "$1/licences/VERSIONS.txt"{,}
}

# add_licences_of FOLDER FILE...: of the installed packages that those files came from.
add_licences_of() {
    local file package
    for file in "${@:2}"; do
        file=$(realpath "$file")
        package=$(dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}")
        package=${package%%[:,]*}
        add_licence "$1" $(dpkg-query --show --showformat='${source:Package} ${source:Version}' "$package") \
            "/usr/share/doc/$package/copyright"
    done
}

# start_folder FOLDER: all but the programs and their libraries.
start_folder() {
    rm -rf "$1"
    install -D -m 644 packaging/licences.txt "$1/licences/README.txt"
    cp LICENSE "$1/licences/Astragal.txt"
    cp -rL /usr/share/common-licenses "$1/licences"
    cp -r README.md CHANGELOG.md LICENSE docs "$1"
    # Whoever has the program needs no film of it, and that would take the zip past its limit.
    rm "$1/docs/images/throw.gif"
    sed -i '/throw\.gif/,+1d' "$1/README.md"
    printf '[Paths]\nPrefix=.\n' >"$1/qt.conf"
    install -D -m 644 -t "$1/translations" /usr/share/qt6/translations/qtbase_ko.qm
    local fonts=(/usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold}.otf
        /usr/share/fonts/truetype/{nanum/NanumBarunGothic{,Bold},noto/NotoColorEmoji}.ttf)
    install -D -m 644 -t "$1/fonts" "${fonts[@]}"
    add_licence "$1" fonts-crosextra-caladea 20200211-1 resources/fonts/Caladea-OFL.txt
    # Libraries of headers are compiled into the programs.
    add_licences_of "$1" "${fonts[@]}" /usr/share/qt6/translations/qtbase_ko.qm \
        /usr/include/{boost/version.hpp,CLI/CLI.hpp,fmt/format.h,glm/glm.hpp} \
        /usr/include/{nlohmann/json.hpp,tl/expected.hpp,toml++/toml.h}
}

# copy_qml_modules QT_QML_FOLDER FOLDER LIBRARY_SUFFIX. Qt's versions differ in which of these they have.
copy_qml_modules() {
    local module
    for module in QML QtQml QtQml/{Base,Models,WorkerScript} QtQuick QtQuick/{Layouts,Templates,Window} QtQuick3D; do
        [[ ! -d $1/$module ]] || find "$1/$module" -maxdepth 1 \( -name qmldir -o -name "*.$3" \) \
            -exec install -D -m 644 -t "$2/qml/$module" {} +
    done
}

# add_checksums FILE...: beside each of these in build/dist.
add_checksums() {
    local file
    for file in "$@"; do
        (cd "$dist" && sha256sum "$file" >"$file.sha256")
        echo "Made build/dist/$file, $(($(stat --format=%s "$dist/$file") / 1000000)) MB"
    done
}

# The GPL asks that the source be offered beside the programs.
add_source_archive() {
    git ls-files -z | tar --null --files-from=- --ignore-failed-read --owner=0 --group=0 \
        --transform "s|^|astragal-$version/|" -czf "$dist/astragal-$version-source.tar.gz"
    add_checksums "astragal-$version-source.tar.gz"
}
