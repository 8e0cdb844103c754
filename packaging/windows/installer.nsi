; Installs for one user, with no administrator. CMakeLists.txt gives the names in capitals.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Ninefold.Puzzle"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ninefold"

Name "Ninefold"
BrandingText "Ninefold ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Ninefold"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ninefold.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Puzzle ${LANG_ENGLISH} "Sudoku puzzle"
LangString Puzzle ${LANG_SIMPCHINESE} "数独题"
LangString GamesStay ${LANG_ENGLISH} "Ninefold will be removed. Your saved games and settings stay."
LangString GamesStay ${LANG_SIMPCHINESE} "即将卸载 Ninefold。已保存的对局和设置会保留。"
LangString StillOpen ${LANG_ENGLISH} "Ninefold is still open. Close it, and try again."
LangString StillOpen ${LANG_SIMPCHINESE} "Ninefold 仍在运行。请先关闭，再重试。"

; Not .ss, which Scheme sources end in too.
!macro ForEachSuffix action
    !insertmacro ${action} .sdk
    !insertmacro ${action} .sdm
    !insertmacro ${action} .sdx
    !insertmacro ${action} .opensudoku
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; A suffix that belongs to another program stays with it, and gains Ninefold under "Open with".
!macro Claim suffix
    WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" "${FILE_TYPE}" ""
    ReadRegStr $0 HKCR "${suffix}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\${suffix}" "" "${FILE_TYPE}"
    ${EndIf}
!macroend

!macro Release suffix
    DeleteRegValue HKCU "${CLASSES}\${suffix}\OpenWithProgids" "${FILE_TYPE}"
    ReadRegStr $0 HKCU "${CLASSES}\${suffix}" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\${suffix}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}"
!macroend

; Windows can neither delete nor replace a program that is running.
!macro RemovePrograms
    ${Do}
        ClearErrors
        Delete "$INSTDIR\ninefold.exe"
        Delete "$INSTDIR\ninefold-cli.exe"
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro RemovePrograms
    SetOutPath "$INSTDIR"
    File "${PROGRAMS}/ninefold.exe" "${PROGRAMS}/ninefold-cli.exe" "${NOTICES}"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Ninefold.lnk" "$INSTDIR\ninefold.exe"

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Puzzle)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\ninefold.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\ninefold.exe" "%1"'
    !insertmacro ForEachSuffix Claim

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Ninefold"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\ninefold.exe"
    WriteRegStr HKCU "${ENTRY}" "Publisher" "The Ninefold authors"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

; Only what was installed is removed, by name: the folder may hold the player's own files.
Section Uninstall
    !insertmacro RemovePrograms
    Delete "$INSTDIR\notices.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Ninefold.lnk"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    !insertmacro ForEachSuffix Release
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
