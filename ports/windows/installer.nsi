; Installs Squall for one user, so it never asks for an administrator. `package` gives it its names.
; Saves are in the user's own folder, which neither the installer nor the uninstaller touches.
Target amd64-unicode
!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define PACK_TYPE "Squall.Pack"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Squall"
!define ASSOCIATIONS_CHANGED 0x08000000

Name "Squall"
OutFile "${OUTPUT}"
BrandingText "Squall ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Squall"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${BUILD}/squall.ico"
!define MUI_UNICON "${BUILD}/squall.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\squall.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play Squall now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Squall will be removed. Your saves, settings, levels and packs will stay in $APPDATA\squall."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)"
!macroend

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed
    StrCpy $1 0
    ${DoWhile} ${FileExists} "$INSTDIR\squall.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\squall.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ; A game whose window has just closed takes a moment more to end.
        IntOp $1 $1 + 1
        ${If} $1 < 20
            Sleep 250
        ${ElseIfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Squall is running. Close it, and try again." /SD IDCANCEL IDRETRY`
            Abort "Squall is running."
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed

    ; An older version's levels and art must not linger among the new ones.
    ReadRegStr $0 HKCU "${LISTING}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Squall.lnk" "$INSTDIR\squall.exe"

    WriteRegStr HKCU "${CLASSES}\.squall" "" "${PACK_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${PACK_TYPE}" "" "Squall level pack"
    WriteRegStr HKCU "${CLASSES}\${PACK_TYPE}\DefaultIcon" "" "$INSTDIR\squall.exe,0"
    WriteRegStr HKCU "${CLASSES}\${PACK_TYPE}\shell\open\command" "" '"$INSTDIR\squall.exe" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${LISTING}" DisplayName "Squall"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\squall.exe,0"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed

    ; A copy that was installed later, in another folder, has taken these over.
    ReadRegStr $0 HKCU "${LISTING}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Squall.lnk"
        ReadRegStr $0 HKCU "${CLASSES}\.squall" ""
        ${If} $0 == "${PACK_TYPE}"
            DeleteRegKey HKCU "${CLASSES}\.squall"
        ${EndIf}
        DeleteRegKey HKCU "${CLASSES}\${PACK_TYPE}"
        DeleteRegKey HKCU "${LISTING}"
        !insertmacro TellExplorer
    ${EndIf}

    !include "${BUILD}/removals.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
