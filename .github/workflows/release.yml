# NEVER RUN. This workflow has only passed actionlint, and nobody has yet run Warpglass on Windows itself or built it on macOS.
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
    runs-on: ubuntu-latest
    container: debian:13
    steps:
      - uses: actions/checkout@v4
      - name: Offer Debian's source packages
        run: |
          sed -i 's/^Types: deb$/Types: deb deb-src/' /etc/apt/sources.list.d/debian.sources
      - run: ./run windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          if-no-files-found: error
          path: |
            build-windows/warpglass-*.zip
            build-windows/warpglass-*-setup.exe

  try-on-windows:
    needs: windows
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: 7z x warpglass-*.zip
      - name: Run a bundled kernel, and compile one with the runner's LLVM
        run: |
          cd warpglass-*-windows-x86_64
          ./warpglass-cli.exe run vector_add
          ./warpglass-cli.exe run ../tests/installed/squares.cu
          ./warpglass.exe --window --export window.png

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
    needs: [linux, try-on-windows, macos]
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
