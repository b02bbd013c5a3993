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
!define MUI_FINISHPAGE_RUN_TEXT "$(PLAY)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(REMOVAL)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS has its own pages in each of these. It speaks Windows' language, or else the first.
!macro Language NAME PLAY REMOVAL RUNNING PACK
    !insertmacro MUI_LANGUAGE ${NAME}
    LangString PLAY ${LANG_${NAME}} "${PLAY}"
    LangString REMOVAL ${LANG_${NAME}} "${REMOVAL}"
    LangString RUNNING ${LANG_${NAME}} "${RUNNING}"
    LangString PACK ${LANG_${NAME}} "${PACK}"
!macroend
!insertmacro Language English "Play Squall now" \
    "Squall will be removed. Your saves, settings, levels and packs will stay in $APPDATA\squall." \
    "Squall is running. Close it, and try again." "Squall level pack"
!insertmacro Language German "Squall jetzt spielen" \
    "Squall wird entfernt. Spielstände, Einstellungen, Levels und Pakete bleiben in $APPDATA\squall." \
    "Squall läuft noch. Bitte beenden und erneut versuchen." "Squall-Levelpaket"
!insertmacro Language Spanish "Jugar a Squall ahora" \
    "Se quitará Squall. Las partidas, ajustes, niveles y paquetes se quedarán en $APPDATA\squall." \
    "Squall está abierto. Ciérralo y vuelve a intentarlo." "Paquete de niveles de Squall"
!insertmacro Language French "Jouer à Squall maintenant" \
    "Squall va être supprimé. Les sauvegardes, réglages, niveaux et packs resteront dans $APPDATA\squall." \
    "Squall est ouvert. Il faut le fermer, puis réessayer." "Pack de niveaux Squall"
!insertmacro Language PortugueseBR "Jogar Squall agora" \
    "O Squall será removido. Seu progresso, ajustes, fases e pacotes ficarão em $APPDATA\squall." \
    "O Squall está aberto. Feche-o e tente de novo." "Pacote de fases do Squall"
!insertmacro Language Russian "Запустить Squall" \
    "Squall будет удалён. Сохранения, настройки, уровни и сборники останутся в $APPDATA\squall." \
    "Squall запущен. Нужно закрыть его и повторить." "Сборник уровней Squall"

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
        ${ElseIfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY`
            Abort "$(RUNNING)"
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
    WriteRegStr HKCU "${CLASSES}\${PACK_TYPE}" "" "$(PACK)"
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
