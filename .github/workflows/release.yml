# NEVER RUN. This workflow has only passed actionlint, and nobody has yet built Warpglass on Windows or macOS.
# Start it by hand first. On a tag it makes a draft, so that each download can be tried before it is published.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./run package
      - name: Try the download
        run: tests/installed/check build/warpglass-*-linux-x86_64
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          if-no-files-found: error
          path: |
            build/warpglass_*.deb
            build/warpglass-*.tar.gz

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: zip
          pacboy: >-
            gcc:p cmake:p ninja:p clang:p qt6-base:p qt6-5compat:p qt6-svg:p qt6-tools:p qt6-translations:p
            fmt:p nlohmann-json:p cli11:p tl-expected:p tbb:p sleef:p fast_float:p giflib:p
      - name: Build
        run: |
          cmake --preset default -DWARPGLASS_TESTS=OFF
          cmake --build --preset default
      - name: Gather the libraries
        run: |
          cmake --install build --prefix Warpglass --strip
          windeployqt6 Warpglass/bin/warpglass.exe
          find Warpglass -name '*.exe' -print0 -o -name '*.dll' -print0 | xargs -0 ldd > libraries.txt
          awk '$3 ~ "^/ucrt64/" { print $3 }' libraries.txt | sort -u | xargs cp --target-directory=Warpglass/bin
          zip -qr warpglass-windows-x86_64.zip Warpglass
      - name: Try it without MSYS2
        shell: pwsh
        run: Warpglass/bin/warpglass-cli.exe run vector_add
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          if-no-files-found: error
          path: warpglass-*.zip

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja qt llvm fmt nlohmann-json cli11 tl-expected tbb sleef fast_float giflib
      - name: Build
        run: |
          cmake --preset default -DWARPGLASS_TESTS=OFF -DCMAKE_INCLUDE_PATH="$(brew --prefix llvm)/include"
          cmake --build --preset default
      - name: Gather the libraries
        run: |
          app=build/bin/warpglass.app
          programs=()
          for program in "$app"/Contents/MacOS/warpglass-*; do programs+=("-executable=$program"); done
          macdeployqt "$app" "${programs[@]}"
          codesign --force --deep --sign - "$app"
          "$app/Contents/MacOS/warpglass-cli" run vector_add
          hdiutil create -volname Warpglass -srcfolder "$app" "warpglass-macos-$(uname -m).dmg"
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          if-no-files-found: error
          path: warpglass-*.dmg

  draft:
    needs: [linux, windows, macos]
    # One system's failure doesn't hold back the others' downloads.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.linux.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
