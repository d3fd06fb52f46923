# shellcheck shell=bash
# The installer's dialogs, as rows of Windows Installer's tables. They are standard controls in the
# system's colours, so they follow high contrast, and screen readers know them.

# Bits of the Attributes columns.
declare -ri modeless=1 modal=3 error_dialog=0x10003 keeps_modeless=0x13
declare -ri shown=3 plain_text=0x20003 icon_32=0x500001 sunken=7 smooth_bar=0x10001

declare_dialog_tables() {
    table Dialog 1 Dialog:s72 HCentering:i2 VCentering:i2 Width:i2 Height:i2 Attributes:I4 \
        Title:L128 Control_First:s50 Control_Default:S50 Control_Cancel:S50
    table Control 2 Dialog_:s72 Control:s50 Type:s20 X:i2 Y:i2 Width:i2 Height:i2 Attributes:I4 \
        Property:S72 Text:L0 Control_Next:S50 Help:L50
    table ControlEvent 5 Dialog_:s72 Control_:s50 Event:s50 Argument:s255 Condition:S255 Ordering:I2
    table EventMapping 3 Dialog_:s72 Control_:s50 Event:s50 Attribute:s50
    table TextStyle 1 TextStyle:s72 FaceName:s32 Size:i2 Color:I4 StyleBits:I2
    table ListBox 2 Property:s72 Order:i2 Value:s64 Text:L64
}

# control NAME TYPE X Y WIDTH HEIGHT ATTRIBUTES TEXT [NEXT [PROPERTY]]
control() {
    row Control "$dialog" "${@:1:7}" "${10:-}" "$8" "${9:-}" ''
}

# page NAME ATTRIBUTES TITLE BODY BUTTON...
# Enter presses the first button, which has the focus, and Escape the last.
page() {
    dialog=$1
    local title body buttons=("${@:5}") index next
    title=$(words "$3") body=$(words "$4")
    row Dialog "$dialog" 50 50 380 180 "$2" "$title" "$5" "$5" "${buttons[-1]}"
    control Logo Icon 16 14 24 24 "$icon_32" Logo
    control Heading Text 52 16 316 24 "$plain_text" "{\\Heading}$title"
    control Body Text 52 46 312 44 "$plain_text" "$body"
    control Rule Line 0 142 380 0 1 ''

    for index in "${!buttons[@]}"; do
        next=${buttons[index + 1]:-$5}
        [[ $next != "${buttons[index]}" ]] || next=
        control "${buttons[index]}" PushButton $((376 - 90 * (${#buttons[@]} - index))) 151 84 21 \
            "$shown" "$(words "${buttons[index]}Button")" "$next"
    done
}

# on BUTTON EVENT ARGUMENT [EVENT ARGUMENT]...
on() {
    local button=$1 order=0
    shift
    while (($#)); do
        row ControlEvent "$dialog" "$button" "$1" "$2" 1 $((++order))
        shift 2
    done
}

# A dialog reads its texts once and cannot replace itself, so changing the language opens its twin.
on_other_language() {
    on OtherLanguage '[LANGUAGE]' "$(words OtherLanguage)" \
        '[GameArguments]' '--lang [LANGUAGE]' NewDialog "$1"
}

welcome_page() {
    page "$1" "$modal" WelcomeTitle 'Welcome[Occasion]' Install OtherLanguage Cancel
    control Folder Text 52 96 312 42 "$plain_text" "$(words Folder) [INSTALLDIR]"
    on Install EndDialog Return
    on_other_language "$2"
    on Cancel EndDialog Exit
}

notice_page() {
    page "$1" "$modal" "$1Title" "$1" Close
    on Close EndDialog "$2"
}

# Windows Installer fills this one in, and shows those of its one-letter buttons that it needs.
error_page() {
    dialog=Error
    local button
    row Dialog Error 50 50 320 140 "$error_dialog" "$(words ErrorTitle)" ErrorText '' ''
    control ErrorIcon Icon 16 14 24 24 "$icon_32" Logo
    control ErrorText Text 52 14 256 90 "$plain_text" ''
    for button in Abort Cancel Ignore No Ok Retry Yes; do
        control "${button:0:1}" PushButton 120 111 80 21 "$shown" "$(words "${button}Button")"
        on "${button:0:1}" EndDialog "Error$button"
    done
    row Property ErrorDialog Error
}

add_dialogs() {
    local dialog
    declare_dialog_tables
    # Every edition of Windows has this font, and it has both scripts.
    row TextStyle Body 'Microsoft YaHei UI' 10 '' ''
    row TextStyle Heading 'Microsoft YaHei UI' 13 '' 1
    row Property DefaultUIFont Body

    welcome_page Welcome WelcomeTwin
    welcome_page WelcomeTwin Welcome

    page Maintain "$modal" MaintainTitle Maintain Repair Remove Cancel
    on Repair '[REINSTALL]' ALL '[REINSTALLMODE]' amus EndDialog Return
    on Remove '[REMOVE]' ALL EndDialog Return
    on Cancel EndDialog Exit

    page Working "$modeless" 'Working[Job]' Working Cancel
    control Bar ProgressBar 52 96 312 14 "$smooth_bar" "$(words 'Working[Job]')"
    row EventMapping Working Bar SetProgress Progress
    on Cancel EndDialog Exit

    page Done "$modal" 'Done[Job]' Done Play Close
    on Play DoAction StartGame EndDialog Return
    on Close EndDialog Return
    # Type 226 starts a program in a folder, and lets it outlive the installer.
    row CustomAction StartGame 226 INSTALLDIR '"[INSTALLDIR]smartmaze.exe" [GameArguments]' ''

    notice_page Newer Exit
    notice_page Removed Return
    notice_page Stopped Return
    notice_page Failed Return

    # Windows Installer looks for this dialog and its list by these names.
    page FilesInUse "$keeps_modeless" InUseTitle InUse Retry Ignore Cancel
    control List ListBox 52 92 312 44 "$sunken" "$(words InUseTitle)" Retry FileInUseProcess
    amend Control "Control_Next = 'List'" "Dialog_ = 'FilesInUse' AND Control = 'Cancel'"
    on Retry EndDialog Retry
    on Ignore EndDialog Ignore
    on Cancel EndDialog Exit

    error_page
    sequence_dialogs
}

sequence_dialogs() {
    row Property Job Install
    row Property Occasion New

    # A downgrade gets one dialog of ours, and not a message box and then a failure.
    amend InstallUISequence "Condition = 'NOT WIX_DOWNGRADE_DETECTED'" "Action = 'LaunchConditions'"
    row InstallUISequence Newer WIX_DOWNGRADE_DETECTED 110

    # These only set properties, as a command line would, so they come before CostFinalize, at 1000.
    assign InstallUISequence 120 Occasion Upgrade WIX_UPGRADE_DETECTED
    row InstallUISequence Welcome 'NOT Installed' 130
    row InstallUISequence Maintain 'Installed AND NOT REINSTALL AND NOT REMOVE' 140

    assign InstallUISequence 1210 Job Repair 'Installed AND REINSTALL'
    assign InstallUISequence 1220 Job Remove 'Installed AND REMOVE'
    row InstallUISequence Working '' 1280
    assign InstallUISequence 1290 Begun 1 ''
    row InstallUISequence Removed 'Job = "Remove"' 1310

    # The three ways for it to end.
    row InstallUISequence Done 'Job <> "Remove"' -1
    row InstallUISequence Stopped Begun -2
    row InstallUISequence Failed '' -3
}
