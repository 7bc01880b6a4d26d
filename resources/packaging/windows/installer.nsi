; Installs for one user, and so needs no administrator. make_download.py gives the names in capitals.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "Warpglass"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Warpglass"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Warpglass"
!define CLASSES "Software\Classes"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON warpglass.ico
!define MUI_UNICON warpglass.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\warpglass.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SimpChinese

Section
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Warpglass.lnk" "$INSTDIR\warpglass.exe"

  WriteRegStr HKCU "${CLASSES}\.warpglass" "" Warpglass.Scenario
  WriteRegStr HKCU "${CLASSES}\Warpglass.Scenario" "" "Warpglass"
  WriteRegStr HKCU "${CLASSES}\Warpglass.Scenario\DefaultIcon" "" "$INSTDIR\warpglass.exe,0"
  WriteRegStr HKCU "${CLASSES}\Warpglass.Scenario\shell\open\command" "" '"$INSTDIR\warpglass.exe" "%1"'

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Warpglass"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\warpglass.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Warpglass.lnk"
  DeleteRegKey HKCU "${CLASSES}\.warpglass"
  DeleteRegKey HKCU "${CLASSES}\Warpglass.Scenario"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
