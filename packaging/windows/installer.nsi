; Installs for one user, so it needs no administrator. packages.py passes in the version and the paths.
; Saves are in $LOCALAPPDATA\Ghosthouse, which nothing here touches.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Ghosthouse"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Ghosthouse"
BrandingText "Ghosthouse ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\Ghosthouse.exe"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ghosthouse"
!define TYPE "Ghosthouse.Game"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDEBAR}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${LANGUAGES}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "Ghosthouse"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "Ghosthouse Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" ""

; A running program cannot be opened for writing.
!macro TryToWrite FILE
  ${If} ${FileExists} "${FILE}"
    FileOpen $0 "${FILE}" a
    FileClose $0
  ${EndIf}
!macroend

!macro RemoveProgram
  try:
  ClearErrors
  !insertmacro TryToWrite "${PROGRAM}"
  !insertmacro TryToWrite "$INSTDIR\Ghosthouse.com"
  ${If} ${Errors}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY try
    Abort
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\Ghosthouse.com"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  ; Files of an older version must not stay among the new ones.
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Ghosthouse.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.ghost" "" "${TYPE}"
  WriteRegStr HKCU "Software\Classes\${TYPE}" "" "$(DocumentName)"
  WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${APPS_KEY}" "DisplayName" "Ghosthouse"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayIcon" "${PROGRAM},0"
  WriteRegStr HKCU "${APPS_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APPS_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APPS_KEY}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ghosthouse.lnk"

  ; Another program may have taken the extension over since.
  ReadRegStr $0 HKCU "Software\Classes\.ghost" ""
  ${If} $0 == "${TYPE}"
    DeleteRegValue HKCU "Software\Classes\.ghost" ""
    DeleteRegKey /ifempty HKCU "Software\Classes\.ghost"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${TYPE}"
  DeleteRegKey HKCU "${APPS_KEY}"
  ${RefreshShellIcons}
SectionEnd
